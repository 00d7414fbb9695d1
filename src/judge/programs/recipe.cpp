// The steps of a recipe that are the same in every language.
#include "judge/programs/recipe.hpp"

#include "judge/programs/lexer.hpp"

namespace settle::judge {
namespace {

/// Gives the first file that defines a GravityPuzzle class a `main`. Returns the file in which the
/// program then starts, or nothing if there is no such class.
std::optional<std::string> add_class_driver(SourceFiles& files, const ClassDriver& driver) {
  for (auto& [name, text] : files) {
    if (!language_of(name)) continue;

    const std::string submitted = without_cut_parts(text);
    if (driver.defines_class(submitted)) {
      text = submitted;
      return driver.add_main(files, name);
    }
  }
  return std::nullopt;
}

}  // namespace

Recipe recipe_for(Language language, Build build, SolutionForm form) {
  const LanguageRow& row = row_of(language);
  std::optional<std::string> driver;
  if (form == SolutionForm::kProgramOrClass && row.class_driver != nullptr) {
    driver = add_class_driver(build.files, *row.class_driver);
  }
  if (!driver) return row.make_recipe(build);

  build.entry = driver;
  Recipe recipe = row.make_recipe(build);
  recipe.command.emplace_back(kOutputPlaceholder);
  return recipe;
}

Command with_sources(Command command, const SourceFiles& files) {
  for (const auto& [name, text] : files) {
    // The "./" keeps a name from passing for an option.
    if (language_of(name)) command.push_back("./" + name);
  }
  return command;
}

}  // namespace settle::judge
