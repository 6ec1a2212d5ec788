declare const LIST_NAMES: readonly [
	"nyt",
	"original",
	"common",
	"knuth"
];
export type ListName = (typeof LIST_NAMES)[number];
declare const TILES: readonly [
	"absent",
	"present",
	"correct"
];
type Tile = (typeof TILES)[number];
type Feedback = readonly Tile[];
interface Attempt {
	readonly guess: string;
	readonly feedback: Feedback;
}
declare const MODES: readonly [
	"normal",
	"hard",
	"strict"
];
export type Mode = (typeof MODES)[number];
export interface Suggestion {
	readonly word: string;
	/** Whether it could be the answer. */
	readonly isCandidate: boolean;
	/** The strategy's own figure: bits for `entropy`, the largest bucket for `minimax`, points for the classics. */
	readonly score?: number;
	/** Guesses from now, this one included. */
	readonly expectedGuesses?: number;
	/** Their sum, where the candidates are equally likely. */
	readonly totalGuesses?: number;
	readonly worstCase?: number;
	readonly winChance?: number;
	/** Whether no play after this guess does better than these figures. */
	readonly exact?: boolean;
}
interface Ranking {
	readonly suggestions: readonly Suggestion[];
	/** No other play does better on the covered candidates, under the list and rules in use. */
	readonly proven: boolean;
	/** The position was too large to score every guess against every candidate in the time. */
	readonly estimate: boolean;
	/** How many of the likeliest candidates the figures cover. */
	readonly covered: number;
}
type IsoDate = string;
interface DecisionTree {
	readonly guess: string;
	readonly candidates: number;
	/** Whether the guess is itself one of the candidates. */
	readonly isAnswer: boolean;
	readonly branches: Readonly<Record<string, DecisionTree>>;
}
interface PlayedGame {
	readonly answers: readonly string[];
	readonly guesses: readonly string[];
	readonly date?: IsoDate;
}
export interface Evaluation {
	readonly games: number;
	readonly totalGuesses: number;
	readonly mean: number;
	/** Of the mean, where the games are a random sample. */
	readonly standardError?: number;
	/** The mean and the share won with each answer counted by its chance, where those differ. */
	readonly weighted?: {
		readonly mean: number;
		readonly won: number;
	};
	readonly distribution: Readonly<Record<string, number>>;
	readonly lost: number;
	/** Games given up because no known word fitted. They count as lost. */
	readonly unsolved: number;
	readonly limit: number;
	readonly proven: boolean;
	readonly opener: string;
	readonly hardest: readonly PlayedGame[];
	readonly played: readonly PlayedGame[];
	readonly tree?: DecisionTree;
}
export interface FoundWords {
	readonly count: number;
	/** Commonest first, and cut off at the number asked for. */
	readonly words: readonly string[];
}
interface Repair {
	readonly row: number;
	readonly place: number;
	readonly kind: "tile" | "letter";
	readonly attempt: Attempt;
	readonly candidateCount: number;
	readonly likelyCount: number;
	readonly examples: readonly string[];
}
interface RowFigures {
	readonly guess: string;
	readonly feedback: Feedback;
	readonly candidatesBefore: number;
	readonly candidatesAfter: number;
	readonly best: string;
	/** Guesses from this row on, with best play and after the player's guess. */
	readonly bestExpected: number;
	readonly expected: number;
	/** The expected guesses that the choice added, and those that the feedback saved. */
	readonly cost: number;
	readonly luck: number;
	readonly winChance: number;
	readonly bestWinChance: number;
	readonly fitsClues: boolean;
	/** How the guess broke the rules of hard mode, whether or not they applied. */
	readonly hardModeBreak?: string;
	/** The search had not proven these figures when its time ran out. */
	readonly estimate: boolean;
}
interface ReviewRow extends RowFigures {
	readonly why: string;
}
/** Guesses taken + `stillExpected` = `bestExpected` + `totalCost` − `totalLuck`. */
export interface Review {
	readonly answer: string;
	readonly won: boolean;
	readonly limit: number;
	readonly rows: readonly ReviewRow[];
	readonly bestExpected: number;
	readonly totalCost: number;
	readonly totalLuck: number;
	/** The guesses that best play would still need, where the answer was not found. */
	readonly stillExpected: number;
	readonly keptHardMode: boolean;
	readonly solverGuesses: readonly string[];
}
interface Conflict {
	readonly message: string;
	readonly letters: readonly string[];
	/** The tiles concerned, with rows and places counted from 0. */
	readonly tiles: readonly {
		readonly row: number;
		readonly place: number;
	}[];
}
export interface Candidate {
	readonly word: string;
	readonly probability: number;
	/** Whether it is among the list's likely answers, rather than merely possible. */
	readonly likely: boolean;
	/** It is in use on the web, but not known to be a legal guess. */
	readonly unconfirmed?: true;
}
interface BoardSurvey {
	readonly solved: boolean;
	readonly candidateCount: number;
	readonly likelyCount: number;
	/** Likeliest first, and cut off at the number asked for. */
	readonly candidates: readonly Candidate[];
	/** No listed word fits, and the candidates come from beyond the list. */
	readonly unconfirmed: boolean;
	readonly conflict?: Conflict;
	/** Offered when no listed word fits, or only very unlikely ones. */
	readonly repairs: readonly Repair[];
	/** The letter not yet played that the answer is likeliest to have. */
	readonly usefulLetter?: {
		readonly letter: string;
		readonly chance: number;
	};
}
declare const STRATEGY_SUMMARIES: {
	readonly optimal: "Searches for the safest play with the fewest guesses";
	readonly entropy: "The guess that gives the most information";
	readonly minimax: "The guess whose worst feedback leaves the fewest words";
	readonly letters: "The candidate with the commonest letters";
	readonly usage: "Common letters, weighted by how often words are used";
	readonly english: "The commonest letters of English text";
	readonly positional: "The commonest letter at each position";
	readonly "new-letters": "The commonest letters not yet played";
};
export type StrategyName = keyof typeof STRATEGY_SUMMARIES;
/** What a user types to find words. */
export interface Query {
	/** Letters in place, with `?`, `.`, `_`, `-` or `*` for any letter. */
	readonly pattern?: string;
	/** Letters in the word; twice means at least two. */
	readonly has?: string;
	/** Letters not in the word, beyond the copies asked for. */
	readonly not?: string;
	/** Letters ruled out at a place counted from 1: `a2 e5`, `2:a` or a pattern like `?a??e`. */
	readonly notAt?: string;
}
type ErrorCode = "bad-word" | "bad-feedback" | "ambiguous" | "bad-option" | "bad-file" | "too-large" | "damaged" | "unavailable";
/** A mistake in what a user gave, with a message meant for them. Any other exception is a bug. */
export declare class InputError extends Error {
	readonly code: ErrorCode;
	constructor(code: ErrorCode, message: string);
}
declare const NOTATIONS: readonly [
	"colors",
	"letters",
	"yes",
	"digits",
	"squares",
	"inline"
];
export type Notation = (typeof NOTATIONS)[number];
/** The best next guesses and the candidates. With several boards, the top-level candidates are the first open board's. */
export interface Advice extends Ranking {
	readonly candidateCount: number;
	readonly candidates: readonly Candidate[];
	readonly boards: readonly BoardSurvey[];
	readonly notes: readonly string[];
	/** The score of each word played, with the `positional` strategy. */
	readonly rowScores?: readonly number[];
}
/** The text or bytes of a file in any form that the command line takes, or its lines. */
export type FileContents = string | Uint8Array | readonly string[];
export interface SolverOptions {
	/** By default `nyt` at five letters and `common` at other lengths. */
	readonly list?: ListName;
	/** By default 5, or that of most words in `words`. */
	readonly length?: number;
	/** Your own answers, instead of a list. */
	readonly words?: FileContents;
	/** Your own legal guesses. */
	readonly allowed?: FileContents;
	/** Whether the counts in `words` are their chances. */
	readonly weighted?: boolean;
	readonly strategy?: StrategyName;
	readonly mode?: Mode;
	readonly maxGuesses?: number;
	readonly boards?: number;
	/** Past daily answers, of which those before `date` (YYYY-MM-DD, by default today) are used. */
	readonly past?: FileContents;
	readonly date?: string;
}
export interface SuggestOptions {
	readonly count?: number;
	/** Seconds to think, or `'exact'` to search until proven. */
	readonly time?: number | "exact";
	readonly notation?: Notation;
}
/** Every method is synchronous, and throws an `InputError` for bad input. */
export interface Solver {
	/** The best next guesses after rows such as `'crane:--y-g'`. */
	suggest(attempts?: string | readonly string[], options?: SuggestOptions): Advice;
	/** The guesses that the solver plays against a known answer, or one answer for each board. */
	solve(answer: string | readonly string[]): string[];
	/** Plays every answer, or with several boards a seeded sample. */
	evaluate(options?: {
		opener?: string;
		exact?: boolean;
		sample?: {
			size: number;
			seed: number;
		};
	}): Evaluation;
	/** Grades a game. The answer is the last word unless it is given. */
	review(guesses: readonly string[], answer?: string): Review;
	find(query: Query): FoundWords;
}
/** The feedback that the game gives, such as `'--y-g'`. */
export declare function feedback(guess: string, answer: string): string;
/** A solver keeps what its searches have learned, so reuse it. */
export declare function createSolver(settings?: SolverOptions): Solver;

export {};
