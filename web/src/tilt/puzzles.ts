// Boards for the tilt tab to play: two fixed ones, puzzles that are made to order, and random
// starts for a target.
import type { Board, PuzzleRequest } from "../protocol";
import type { Searcher } from "../searcher";
import { isSameBoard } from "./board";
import { freshState, type TiltState } from "./state";

/** What a first visit shows. */
export const OPENING: Board = [".B.+..", "...G.+", "+.....", "..@+B.", "G.....", "..+..."];

/** A board of the GravityPuzzle kind, with one colour and no hole, whose starts can be counted. */
export const STAIRCASE: Board = ["#####..", "####...", "##.....", "##.....", "#......", "......."];

/** By the values of the difficulty menu in index.html. */
const REQUESTS: Record<string, PuzzleRequest | undefined> = {
  easy: { size: "5x5", walls: 4, boxes: "G=1,B=1", sink: "G", presses: 6 },
  medium: { size: "5x5", walls: 4, boxes: "G=2,B=2", sink: "G", presses: 13 },
  hard: { size: "5x5", walls: 4, boxes: "G=2,B=3", sink: "G", presses: 25 },
  fiendish: { size: "6x6", walls: 6, boxes: "G=3,B=3", sink: "G", presses: 45 },
};

function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export async function makePuzzle(difficulty: string, searcher: Searcher): Promise<TiltState> {
  const request = REQUESTS[difficulty];
  if (!request) throw new Error(`there are no ${difficulty} puzzles`);

  const seeded = { ...request, seed: randomSeed() };
  const { board } = await searcher.run("tiltGenerate", seeded, "Making a puzzle");
  return freshState(board, request.sink);
}

/** Gives undefined if no start was found but the target itself. */
export async function dealStart(target: Board, searcher: Searcher): Promise<TiltState | undefined> {
  const request = { board: target, seed: randomSeed() };
  const { board } = await searcher.run("tiltDeal", request, "Dealing");
  return isSameBoard(board, target) ? undefined : { ...freshState(board), target };
}
