// Cases as folders.
#include "judge/cases/case_files.hpp"

#include "base/format.hpp"
#include "base/quote.hpp"
#include "judge/cases/scrutiny.hpp"
#include "judge/problems/problem.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "settle/samples.hpp"
#include "text/decoder.hpp"
#include "text/heading.hpp"

namespace settle::judge {
namespace {

constexpr std::string_view kVariantMark = "# settle variant 1:";

/// As UTF-8 without a byte-order mark, so that a solution is not failed for how a teacher's editor
/// saved the file.
std::string read_case_file(const std::string& path) {
  return text::read_as_utf8(Source::from_file(path), std::size_t{256} << 20);
}

bool is_chosen(const drop::Setup& setup) {
  return setup.base || !setup.pieces.empty() || setup.size;
}

Assignment read_variant(const Assignment& given, const std::string& path) {
  const std::string text = read_case_file(path);
  const std::string first_line = text.substr(0, text.find_first_of("\r\n"));
  const std::vector<std::string_view> fields = text::split_fields(first_line);
  if (!first_line.starts_with(kVariantMark) || fields.size() != 6) {
    throw InputError("this is not a variant that this release can read", {}, {path, 1});
  }
  if (parse_problem(fields[4]) != given.problem) {
    throw InputError("these cases are for " + std::string(fields[4]), {}, {path, 1});
  }
  Assignment own{given.problem, {drop::read_pieces(Source::from_text(text, path))}};
  own.setup.real_shapes = given.setup.real_shapes;
  own.setup.plays_stand_ins = given.setup.plays_stand_ins;
  const bool has_ceiling = !fields[5].starts_with('x');
  const Size size = parse_size((has_ceiling ? "" : "1") + std::string(fields[5]));
  own.setup.base->columns = size.columns;
  own.setup.base->ceiling = has_ceiling ? std::optional(size.rows) : std::nullopt;
  if (!is_chosen(given.setup)) return own;
  // What is given may repeat the folder's pieces, or say what its stand-ins really are.
  Assignment both = given;
  both.setup.base = given.setup.base.value_or(*own.setup.base);
  both.setup.base->columns = size.columns;
  both.setup.base->ceiling = own.setup.base->ceiling;
  const drop::Rules asked = DropProblem(both).rules;
  const drop::Rules& known = *own.setup.base;
  const bool agrees =
      asked.columns == known.columns && asked.ceiling == known.ceiling &&
      std::all_of(known.pieces.begin(), known.pieces.end(), [&](const drop::Piece& piece) {
        const std::optional<std::size_t> other = asked.find(piece.name);
        return piece.stand_in || (other && asked.pieces[*other].shape == piece.shape);
      });
  if (!agrees) {
    throw InputError("these cases were written for other pieces or another well",
                     "use the folder's own", {path}, {Fault::kOtherVariant});
  }
  return both;
}

/// The folder may be a package, its data, or one group of that.
std::optional<std::string> find_variant_file(const std::string& folder) {
  for (const char* place :
       {"/", "/attachments/", "/../attachments/", "/../", "/../../attachments/"}) {
    const bool is_group = os::exists(folder + "/../secret") && os::exists(folder + "/../sample");
    if (std::string_view(place).starts_with("/../") && !is_group &&
        !os::exists(folder + "/../problem.yaml")) {
      continue;
    }
    const std::string path = folder + place + kVariantFile;
    if (os::exists(path) && read_case_file(path).starts_with("# settle")) return path;
  }
  return std::nullopt;
}

bool is_assignment(const std::string& folder) {
  return os::exists(folder + "/package/problem.yaml");
}

/// The assignment or the package that a folder of cases is part of, or else the folder itself.
std::string root_of(const std::string& folder) {
  // The deepest group is ASSIGNMENT/package/data/secret.
  for (const char* up : {"/../../..", "/../..", "/..", ""}) {
    const std::string outer = folder + up;
    if (is_assignment(outer) || os::exists(outer + "/problem.yaml")) {
      return os::absolute_path(outer);
    }
  }
  return folder;
}

}  // namespace

std::string variant_file(const Assignment& assignment) {
  const drop::Rules rules = DropProblem(assignment).rules;
  return formatted("{} {} {}x{}\n{}", kVariantMark, name_of(assignment.problem),
                   rules.ceiling ? std::to_string(*rules.ceiling) : "", rules.columns,
                   drop::piece_file(rules));
}

CaseFolder read_cases(const Assignment& assignment, const std::string& folder,
                      const NoteHandler& on_note, const Scrutiny& scrutiny) {
  const std::string place = is_assignment(folder) ? folder + "/package" : folder;
  const std::vector<SampleFiles> samples = find_samples(place);
  CaseFolder read{.assignment = assignment, .root = root_of(place)};
  if (const std::optional<std::string> variant = find_variant_file(place)) {
    read.assignment = read_variant(assignment, *variant);
    read.files.push_back(*variant);
  }
  for (const SampleFiles& files : samples) {
    Case& one = read.cases.emplace_back(Case{files.name, read_case_file(files.input)});
    read.files.push_back(files.input);
    if (files.output) {
      one.answer = read_case_file(*files.output);
      read.files.push_back(*files.output);
    } else {
      Source input = Source::from_text(one.input, files.input);
      input.on_note = on_note;
      one.answer = answer(read.assignment, std::move(input));
    }
  }
  scrutinise(read, samples, scrutiny, on_note);
  return read;
}

void add_cases(Files& files, const std::string& prefix, const std::vector<Case>& cases,
               CaseLayout layout) {
  for (const Case& one : cases) {
    std::string name = one.name;
    if (layout == CaseLayout::kFlat) std::replace(name.begin(), name.end(), '/', '-');
    files[prefix + name + ".in"] = one.input;
    files[prefix + name + (layout == CaseLayout::kFlat ? ".out" : ".ans")] = one.answer;
  }
}

void write_files(const Files& files, const std::string& folder, std::string_view what) {
  std::vector<os::NamedText> texts;
  for (const auto& [path, text] : files) texts.push_back({path, text});
  os::write_folder(folder, texts, what);
}

void write_cases(const CaseFolder& cases, const std::string& folder, CaseLayout layout) {
  Files files;
  add_cases(files, "", cases.cases, layout);
  const Assignment& assignment = cases.assignment;
  if (assignment.problem != Problem::kGravityPuzzle &&
      variant_file(assignment) != variant_file({assignment.problem})) {
    files[kVariantFile] = variant_file(assignment);
  }
  write_files(files, folder, "the cases");
}

}  // namespace settle::judge
