interface Alphabet {
	/** Whether it ignores case and nothing else. */
	readonly isPlain: boolean;
	/** Whether its "words" are equations. */
	readonly hasOperators: boolean;
	/** The one spelling of all that count as the same word. */
	fold(text: string): string;
	/** A folded word in its proper spelling, letter for letter, where that is known. */
	spell(word: string): string;
	/** The same in capitals. */
	display(word: string): string;
	/** The rows of the keyboard for a list of these letters, or else the bare layout. */
	keys(letters?: readonly string[]): string[][];
	/** The signs that stand for any letter in a pattern. None is a letter of the list. */
	wildcards(letters: readonly string[]): string[];
}
type Spellings = Readonly<Record<string, string | undefined>>;
type Mask = Uint32Array;
interface IndexData {
	readonly length: number;
	/** The letters by their numbers, which `letters` holds for each word in turn. */
	readonly letterNames: readonly string[];
	readonly letters: Uint16Array;
	readonly frequencies: readonly number[];
	/** For each word, a bit for each set that it is in. */
	readonly membership: Uint8Array<ArrayBuffer> | Uint32Array<ArrayBuffer>;
	readonly plausibility: Uint16Array<ArrayBuffer>;
	readonly masks: Map<number, Mask>;
	/** Those that are not the same as their folded words. */
	readonly spellings: readonly string[];
}
declare class WordIndex {
	readonly data: IndexData;
	private readonly sets;
	readonly size: number;
	readonly length: number;
	private readonly letterNumbers;
	private readonly foundIds;
	/** @param sets The names of the bits of `membership`, lowest first. */
	constructor(data: IndexData, sets: readonly string[]);
	/** Tells whether a word is in any of these sets. */
	memberOf(sets: readonly string[]): (id: number) => boolean;
	letterNumber(letter: string): number | undefined;
	wordAt(id: number): string;
	idOf(word: string): number | undefined;
	private findId;
	/** The position mask: words with this letter at this place. */
	withLetterAt(letter: string, place: number): Mask;
	/** The letter mask: words with at least this many copies of the letter. */
	withCopies(letter: string, copies: number): Mask;
	/** Computes every mask that has a word in it, for storing. */
	precomputeMasks(): void;
	private maskFor;
}
interface WordList {
	readonly index: WordIndex;
	readonly alphabet: Alphabet;
	readonly spellings: () => Spellings;
	/** Likeliest first, then by id. */
	readonly answers: readonly number[];
	/** By id. Every answer is one. */
	readonly guesses: Int32Array;
	/** Each answer's chance relative to the likeliest, by id. Without it all are equally likely. */
	readonly chances?: Float64Array;
	/** The number that was given for the likeliest answer, by which the others were divided. */
	readonly likeliestCount?: number;
	/** Whether the chances are a model's, and not the user's counts. */
	readonly isModelled?: boolean;
	/** Whether a word is suggested only when nothing else is left. */
	isAvoided(id: number): boolean;
	/** Whether the game will surely take a word. Any other is suggested only as a possible answer. */
	isSure(id: number): boolean;
	/** Whether people would think of a word as a possible answer. */
	isFamiliar(id: number): boolean;
	/** Whether an ordinary reader knows a word. */
	isEveryday(id: number): boolean;
}
interface ListSets<SetName extends string = string> {
	readonly answers: SetName;
	readonly guesses: SetName;
	readonly avoided?: SetName;
	/** By default the guesses. */
	readonly sure?: SetName;
	readonly familiar?: readonly SetName[];
	/** By default the answers. */
	readonly everyday?: SetName;
}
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
type VariantName = "single" | "lettered" | "multiple" | "opponent";
interface Rules {
	readonly variant: VariantName;
	readonly boards: number;
	readonly mode: Mode;
	/** By default the variant's limit. */
	readonly maxGuesses?: number;
	/** A first letter that is given at the start. Every answer and every legal guess has it. */
	readonly startsWith?: string;
}
interface Basis {
	/** Of the chance of winning and the worst case, which concern every word that fits. Bounds are lower ones. */
	readonly standing: "exact" | "bound" | "estimate";
	/** The words that the search planned for, and that its expected guesses concern. */
	readonly covers: "all" | "likeliest" | "unconfirmed";
	/** The chance of winning among those words alone, by which guesses are ranked. */
	readonly plannedWinChance?: number;
}
interface Figures {
	/** Guesses from now, this one included. */
	readonly expectedGuesses?: number;
	readonly worstCase?: number;
	readonly winChance?: number;
	/** Whether no play after this guess does better on the words planned for. */
	readonly exact?: boolean;
	readonly basis?: Basis;
}
export interface Suggestion extends Figures {
	readonly word: string;
	/** Whether it fits all the feedback. */
	readonly isCandidate: boolean;
	/** Whether it also has a real chance of being the answer. */
	readonly couldWin?: boolean;
	/** It is the next word of the player's own opening. */
	readonly isOpener?: true;
	/** The strategy's own figure: bits for `entropy`, the largest bucket for `minimax`, points for the classics. */
	readonly score?: number;
	/** The sum of the guesses, where the candidates are equally likely. */
	readonly totalGuesses?: number;
}
interface Ranking {
	readonly suggestions: readonly Suggestion[];
	/** No other play does better on the words that fit, at their given chances, under the list and rules in use. */
	readonly proven: boolean;
	/** The same on the covered candidates alone, so that more time would not change the best guess. */
	readonly settled?: boolean;
	/** The position was too large to score every guess against every candidate in the time. */
	readonly estimate: boolean;
	/** How many of the likeliest candidates the figures cover. */
	readonly covered: number;
	/** Only everyday words were considered, so a proof holds among those. */
	readonly everyday?: true;
	/** The best everyday word found, where the first suggestion is obscure. */
	readonly bestEveryday?: Suggestion;
	/** The player's own opener, while it is still to be played. */
	readonly opener?: Suggestion;
}
type IsoDate = string;
type Kind = "unused" | "new" | "repeated";
type Shares = Readonly<Record<Kind, number>>;
interface PastAnswers {
	readonly dated: Readonly<Record<IsoDate, string>>;
	readonly undated: readonly string[];
}
type Used = IsoDate | true;
interface SplitBucket {
	readonly feedback: Feedback;
	readonly count: number;
	readonly probability: number;
	readonly examples: readonly string[];
}
/** What any word would do as the next guess. */
export interface Assessment {
	readonly word: string;
	/** Whether the list has it as a legal guess. */
	readonly listed: boolean;
	/** Whether it fits all the feedback on some open board. */
	readonly fits: boolean;
	/** Why the mode forbids it. */
	readonly violation?: string;
	readonly figures?: Suggestion;
	readonly bucketCount: number;
	/** The likeliest buckets of the first open board. */
	readonly split: readonly SplitBucket[];
}
/** What a user types to find words. */
export interface Query {
	/** Letters in place, with `?`, `.`, `_`, `-` or `*` for any letter, unless it is a letter of the list. */
	readonly pattern?: string;
	/** Letters in the word; twice means at least two. */
	readonly has?: string;
	/** Letters not in the word, beyond the copies asked for. */
	readonly not?: string;
	/** Letters ruled out at a place counted from 1: `a2 e5`, `2:a` or a pattern like `?a??e`. */
	readonly notAt?: string;
}
export interface FoundWords {
	readonly count: number;
	/** Commonest first, and cut off at the number asked for. */
	readonly words: readonly string[];
	/** How many of those counted are offensive, and are left out of `words`. */
	readonly hidden?: number;
	/** Those of `words` that have been an answer. */
	readonly used?: Readonly<Record<string, Used>>;
}
interface BehindRow extends FoundWords {
	/** An estimate of the words that were left after it. There is none from a row on that no word gives. */
	readonly left?: number;
}
interface DecisionTree {
	readonly guess: string;
	readonly candidates: number;
	/** Whether the guess is itself one of the candidates. */
	readonly isAnswer: boolean;
	readonly branches: Readonly<Record<string, DecisionTree>>;
}
interface SheetLine {
	/** The rows that lead here, from the sheet's first guess on. */
	readonly attempts: readonly Attempt[];
	readonly candidates: number;
	/** That a game comes here. */
	readonly probability: number;
	readonly guess: string;
}
interface CheatSheet {
	/** The words that are played whatever their colours. */
	readonly opening: readonly string[];
	/** The commonest first. */
	readonly lines: readonly SheetLine[];
	readonly tree: DecisionTree;
	/** Of the guesses that the solver chose. */
	readonly proven: boolean;
	readonly everyday?: true;
}
interface PlayedGame {
	readonly answers: readonly string[];
	readonly guesses: readonly string[];
	readonly date?: IsoDate;
	/** The surprise at a dated answer: −log₂ of the chance that it had beforehand, unless the list lacks it. */
	readonly bits?: number;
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
	/** The mean surprise at dated answers. */
	readonly bits?: number;
	readonly proven: boolean;
	/** Only everyday words were played, so a proof holds among those. */
	readonly everyday?: true;
	readonly opener: string;
	readonly hardest: readonly PlayedGame[];
	readonly played: readonly PlayedGame[];
	readonly tree?: DecisionTree;
}
/** What came of playing every answer, or with several boards a sample, after an opening. */
export interface RatedOpener {
	/** The opening's words, with spaces between them. */
	readonly word: string;
	/** Where the answers have different chances, these three count each by its own. */
	readonly expectedGuesses: number;
	readonly winChance: number;
	readonly shares: Readonly<Record<string, number>>;
	/** Where they are equally likely. */
	readonly totalGuesses?: number;
	/** Of a sample's mean. */
	readonly standardError?: number;
	/** Whether the play after the opening is proven best. */
	readonly exact: boolean;
	/** These four count every game alike. */
	readonly games: number;
	readonly lost: number;
	readonly distribution: Readonly<Record<string, number>>;
	readonly worstCase: number;
	/** Of the likely answers. */
	readonly hardest: readonly PlayedGame[];
	/** Of a single word on one board, among the legal guesses. */
	readonly rank?: number;
	readonly rankIsEstimate?: boolean;
}
export interface RatedOpeners {
	readonly suggestions: readonly RatedOpener[];
	/** The legal guesses that may be suggested. */
	readonly guesses: number;
	readonly limit: number;
	readonly weighted: boolean;
	readonly everyday?: true;
	readonly notes: readonly string[];
}
interface Prior {
	/** By id. They add up to 1, unless a kind has no word left. */
	readonly chances: Float64Array;
	readonly shares: Shares;
}
interface RawWords {
	readonly file: string;
	/** Takes only the words whose number is at most this. */
	readonly upTo?: number;
}
interface Dictionary<SetName extends string = string> {
	readonly alphabet: Alphabet;
	/** The raw file of the words' frequencies, or of their ranks. */
	readonly counts?: string;
	readonly ranks?: string;
	/** Each set is the words of its files, unless the builder works it out. An index holds them in this order. */
	readonly sets: Readonly<Record<SetName, readonly RawWords[]>>;
	indexFile(length: number): string;
}
interface ListDescriptor<SetName extends string = string> extends ListSets<SetName> {
	readonly label: string;
	readonly summary: string;
	readonly dictionary: Dictionary<SetName>;
	readonly lengths: readonly number[];
	/** The chances of the answers, given those before the date being solved. */
	prior?(list: WordList, past: PastAnswers, date: IsoDate): Prior;
	/** Without a prior: whether the chances are the index's plausibility, rather than all alike. */
	readonly isWeighed?: boolean;
	/** By default all of its lengths. */
	readonly bookLengths?: readonly number[];
	/** How densely the build samples its first guesses, in these modes, to tell any word's place among them. */
	readonly ladder?: {
		readonly density: number;
		readonly modes: readonly Mode[];
	};
	/** A built file of words to try, likeliest first, when nothing on the list fits. */
	readonly fallback?: string;
	/** What the builder may spend on the book. It is nodes, not time, so that every machine builds the same bytes. */
	readonly bookNodes: {
		readonly opener: number;
		/** In hard and strict mode, in place of a multiple of that. */
		readonly restrictedOpener?: number;
		readonly replyPerCandidate: number;
	};
}
declare const DESCRIPTORS: {
	nyt: ListDescriptor<"originalAnswer" | "wordleGuess" | "nytListed" | "common" | "scowl" | "knuth" | "offensive" | "everyday">;
	original: ListDescriptor<"originalAnswer" | "wordleGuess" | "nytListed" | "common" | "scowl" | "knuth" | "offensive" | "everyday">;
	common: ListDescriptor<"originalAnswer" | "wordleGuess" | "nytListed" | "common" | "scowl" | "knuth" | "offensive" | "everyday">;
	knuth: ListDescriptor<"originalAnswer" | "wordleGuess" | "nytListed" | "common" | "scowl" | "knuth" | "offensive" | "everyday">;
	es: ListDescriptor<"everyday" | "word" | "dictionary" | "headword" | "sure">;
	fr: ListDescriptor<"everyday" | "word" | "dictionary" | "headword" | "sure">;
	pt: ListDescriptor<"everyday" | "word" | "dictionary" | "headword" | "sure">;
	nl: ListDescriptor<"everyday" | "word" | "dictionary" | "headword" | "sure">;
	nerdle: ListDescriptor<"equation">;
};
export type ListName = keyof typeof DESCRIPTORS;
export type GameName = keyof typeof ROWS;
declare const ROWS: {
	wordle: {
		label: string;
		fixes: {
			boards: number;
		};
	};
	dordle: {
		label: string;
		fixes: {
			boards: number;
		};
	};
	quordle: {
		label: string;
		fixes: {
			boards: number;
		};
	};
	octordle: {
		label: string;
		fixes: {
			boards: number;
		};
	};
	absurdle: {
		label: string;
		fixes: {
			boards: number;
		};
		variant: "opponent";
		defaultList: "original";
		lacks: string[];
		alias: "absurdle";
	};
	palabra: {
		label: string;
		fixes: {
			boards: number;
			list: "es";
		};
		title: RegExp;
	};
	lemot: {
		label: string;
		fixes: {
			boards: number;
			list: "fr";
			length: number;
		};
		title: RegExp;
	};
	sutom: {
		label: string;
		fixes: {
			boards: number;
			list: "fr";
		};
		lengths: number[];
		variant: "lettered";
		title: RegExp;
		squares: string;
	};
	termo: {
		label: string;
		fixes: {
			boards: number;
			list: "pt";
		};
		title: RegExp;
	};
	woordle: {
		label: string;
		fixes: {
			boards: number;
			list: "nl";
		};
		title: RegExp;
	};
	nerdle: {
		label: string;
		fixes: {
			boards: number;
			list: "nerdle";
		};
		title: RegExp;
		squares: string;
	};
};
declare const DATE_ORDERS: readonly [
	"dmy",
	"mdy"
];
type DateOrder = (typeof DATE_ORDERS)[number];
declare const TABLE: {
	es: {
		isPlain: boolean;
		hasOperators: boolean;
		fold(text: string): string;
		spell(word: string): string;
		display(word: string): string;
		keys(letters?: readonly string[]): string[][];
		wildcards(letters: readonly string[]): string[];
		label: string;
	};
	fr: {
		isPlain: boolean;
		hasOperators: boolean;
		fold(text: string): string;
		spell(word: string): string;
		display(word: string): string;
		keys(letters?: readonly string[]): string[][];
		wildcards(letters: readonly string[]): string[];
		label: string;
	};
	pt: {
		isPlain: boolean;
		hasOperators: boolean;
		fold(text: string): string;
		spell(word: string): string;
		display(word: string): string;
		keys(letters?: readonly string[]): string[][];
		wildcards(letters: readonly string[]): string[];
		label: string;
	};
	nl: {
		isPlain: boolean;
		hasOperators: boolean;
		fold(text: string): string;
		spell(word: string): string;
		display(word: string): string;
		keys(letters?: readonly string[]): string[][];
		wildcards(letters: readonly string[]): string[];
		label: string;
	};
	de: {
		isPlain: boolean;
		hasOperators: boolean;
		fold(text: string): string;
		spell(word: string): string;
		display(word: string): string;
		keys(letters?: readonly string[]): string[][];
		wildcards(letters: readonly string[]): string[];
		label: string;
	};
	it: {
		isPlain: boolean;
		hasOperators: boolean;
		fold(text: string): string;
		spell(word: string): string;
		display(word: string): string;
		keys(letters?: readonly string[]): string[][];
		wildcards(letters: readonly string[]): string[];
		label: string;
	};
	tr: {
		isPlain: boolean;
		hasOperators: boolean;
		fold(text: string): string;
		spell(word: string): string;
		display(word: string): string;
		keys(letters?: readonly string[]): string[][];
		wildcards(letters: readonly string[]): string[];
		label: string;
	};
	he: {
		isPlain: boolean;
		hasOperators: boolean;
		fold(text: string): string;
		spell(word: string): string;
		display(word: string): string;
		keys(letters?: readonly string[]): string[][];
		wildcards(letters: readonly string[]): string[];
		label: string;
	};
	nerdle: {
		isPlain: boolean;
		hasOperators: boolean;
		fold(text: string): string;
		spell(word: string): string;
		display(word: string): string;
		keys(letters?: readonly string[]): string[][];
		wildcards(letters: readonly string[]): string[];
		label: string;
	};
};
export type AlphabetName = keyof typeof TABLE;
declare const STRATEGY_WORDING: {
	optimal: {
		label: string;
		summary: string;
	};
	entropy: {
		label: string;
		summary: string;
	};
	minimax: {
		label: string;
		summary: string;
	};
	letters: {
		label: string;
		summary: string;
	};
	usage: {
		label: string;
		summary: string;
	};
	english: {
		label: string;
		summary: string;
	};
	positional: {
		label: string;
		summary: string;
	};
	"new-letters": {
		label: string;
		summary: string;
	};
};
export type StrategyName = keyof typeof STRATEGY_WORDING;
interface WordSource {
	readonly length: number;
	/** By default the game's list, or else the first that has this length. */
	readonly list?: ListName;
	/** A word file that replaces the list, and one that replaces the legal guesses. */
	readonly dict?: string;
	readonly allowed?: string;
	/** How the words of `dict` are folded. A built-in list has its own way. */
	readonly alphabet?: AlphabetName;
	/** Whether the counts in `dict` are the chances of its words. */
	readonly weighted?: boolean;
	/** A file of past answers, of which those before `date` are used. */
	readonly past?: string;
	readonly date?: IsoDate;
	/** The day of a chosen puzzle. It stands over `date`, and the past answers may tell its answer. */
	readonly puzzle?: IsoDate;
	readonly dateOrder?: DateOrder;
}
interface SolverSettings {
	readonly strategy: StrategyName;
	readonly noBook?: boolean;
	/** Suggests only words that an ordinary reader knows. */
	readonly everyday?: boolean;
	/** The player's own first word, or first few with spaces between them. */
	readonly opener?: string;
}
interface Options extends Partial<Omit<Rules, "variant"> & WordSource & SolverSettings> {
	readonly game?: GameName;
	/** Another way to name that game. */
	readonly absurdle?: boolean;
}
interface Split {
	readonly word: string;
	/** The guesses that it adds to those of the best. */
	readonly cost: number;
	readonly groupCount: number;
	/** The largest, each with its likeliest words. Several boards have none. */
	readonly groups: readonly {
		readonly count: number;
		readonly words: readonly string[];
	}[];
}
interface RowFigures {
	readonly guess: string;
	readonly feedback: Feedback;
	readonly candidatesBefore: number;
	readonly candidatesAfter: number;
	/** After this row, likeliest first. */
	readonly wordsLeft: readonly string[];
	/** Where there are several. One that was solved before has `null`. */
	readonly boards?: readonly ({
		readonly feedback: Feedback;
		readonly wordsLeft: readonly string[];
	} | null)[];
	/** It is a word of the player's own opening, whose cost does not count against their skill. */
	readonly isOpener?: true;
	readonly split: Split;
	/** The best other guesses. */
	readonly alternatives: readonly Split[];
	readonly best: string;
	/** Where the best guess is obscure: the best everyday word found, and the guesses that it would have added. */
	readonly bestEveryday?: {
		readonly word: string;
		readonly cost: number;
		readonly estimate: boolean;
	};
	/** Guesses from this row on, with best play and after the player's guess. */
	readonly bestExpected: number;
	readonly expected: number;
	/** The expected guesses that the choice added, and those that the feedback saved. */
	readonly cost: number;
	readonly luck: number;
	/** Not known while several boards are open. */
	readonly winChance?: number;
	readonly bestWinChance?: number;
	/** Of the chance of winning. */
	readonly basis: Basis;
	/** It is proven that no play after this guess wins as often as that after the best. */
	readonly risked: boolean;
	/** Why the game would have refused the guess. */
	readonly illegal?: string;
	readonly fitsClues: boolean;
	/** How the guess broke the rules of hard mode, whether or not they applied. */
	readonly hardModeBreak?: string;
	/** The search had not proven these figures when its time ran out. */
	readonly estimate: boolean;
}
type Habit = "opener" | "risk" | "chasing" | "probing" | "long-shot" | "repeats" | "splitting";
interface ReviewRow extends RowFigures {
	readonly why: string;
	readonly habit?: Habit;
}
interface Review {
	/** That of the first board. */
	readonly answer: string;
	readonly answers: readonly string[];
	/** Of the newspaper's puzzle that it is taken to be. */
	readonly date?: IsoDate;
	readonly won: boolean;
	readonly limit: number;
	/** From 0 to 100. */
	readonly skill: number;
	readonly luck: number;
	readonly rows: readonly ReviewRow[];
	readonly bestExpected: number;
	readonly totalCost: number;
	readonly totalLuck: number;
	/** The guesses that best play would still need, where the answer was not found. */
	readonly stillExpected: number;
	readonly mode: Mode;
	readonly keptHardMode: boolean;
	/** The best guesses are those among everyday words. */
	readonly everyday?: true;
	/** On words that the list does not know, and on what the past answers say of this one. */
	readonly notes: readonly string[];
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
interface Repair {
	readonly row: number;
	readonly place: number;
	readonly kind: "tile" | "letter";
	readonly attempt: Attempt;
	readonly candidateCount: number;
	readonly likelyCount: number;
	readonly examples: readonly string[];
}
interface UsefulLetter {
	readonly letter: string;
	readonly chance: number;
}
export interface Candidate {
	readonly word: string;
	readonly probability: number;
	/** Whether it is among the list's likely answers, rather than merely possible. */
	readonly likely: boolean;
	/** It is in use on the web, but not known to be a legal guess. */
	readonly unconfirmed?: true;
	readonly used?: Used;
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
	/** Listed words fit, but all are so unlikely that the repair on offer is worth a look. */
	readonly onlyRareWordsFit: boolean;
	/** Where no word of a file fits: how many would if accents were ignored. */
	readonly unaccentedCount?: number;
	/** Offered when no listed word fits, or suspiciously few. */
	readonly repairs: readonly Repair[];
	readonly usefulLetter?: UsefulLetter;
}
type ErrorCode = "bad-word" | "bad-feedback" | "ambiguous" | "bad-option" | "bad-file" | "too-large" | "damaged" | "unavailable";
/** Says more of a mistake whose way out depends on the front end, and what it concerns. */
export type ErrorDetails = {
	readonly reason: "unclear-date-order";
	readonly line: number;
} | {
	readonly reason: "unclear-notation";
	readonly notations: readonly string[];
} | {
	readonly reason: "unlisted-answer";
	readonly word: string;
} | {
	readonly reason: "out-of-time" | "too-many-games" | "nothing-hidden" | "unrecorded-puzzle" | "several-results" | "no-first-letter" | "missed-answer";
} | {
	readonly reason: "damaged-format" | "newer-format" | "broken-build";
	readonly file: string;
};
/** A mistake in what a user gave. The message says what is wrong, and names no flag or button. Any other exception is a bug. */
export declare class InputError extends Error {
	readonly code: ErrorCode;
	readonly details?: ErrorDetails | undefined;
	constructor(code: ErrorCode, message: string, details?: ErrorDetails | undefined);
}
/** A decoded picture, as a canvas gives it: red, green, blue and alpha for each pixel, row by row. */
export interface Pixels {
	readonly width: number;
	readonly height: number;
	readonly data: Uint8Array | Uint8ClampedArray;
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
/** Gives the next guess. It is asked once for each position, so the same rows must lead to the same word. */
export type OwnStrategy = (turn: {
	/** The answers that fit, likeliest first. */
	readonly candidates: string[];
	/** The words that the list and the mode allow now, commonest first. */
	readonly guesses: string[];
	/** Feedback is such as `'--y-g'`. */
	readonly attempts: {
		guess: string;
		feedback: string;
	}[];
}) => string;
type Spelled<T> = T & {
	readonly spelling?: string;
};
/** The best next guesses and the candidates. With several boards, the top-level candidates are the first open board's. */
export interface Advice extends Ranking {
	readonly candidateCount: number;
	readonly suggestions: readonly Spelled<Suggestion>[];
	readonly candidates: readonly Spelled<Candidate>[];
	readonly boards: readonly BoardSurvey[];
	readonly notes: readonly string[];
	/** The score of each word played, with the `positional` strategy. */
	readonly rowScores?: readonly number[];
}
export interface Hints {
	readonly level: number;
	/** One for each level up to that one. */
	readonly hints: readonly {
		readonly level: number;
		readonly title: string;
		readonly text: string;
	}[];
}
export interface PicturedRow {
	readonly guess: string;
	/** Such as `'--y-g'`, or one for each board by commas. */
	readonly feedback: string;
	readonly sure: boolean;
}
export interface Sheet extends Omit<CheatSheet, "lines"> {
	/** The commonest first. Attempts are such as `'crane:--y-g'`. */
	readonly lines: readonly (Omit<SheetLine, "attempts"> & {
		readonly attempts: readonly string[];
	})[];
}
/** Of one board, where the chances of winning are known. */
interface Review$1 extends Review {
	readonly rows: readonly (ReviewRow & {
		readonly winChance: number;
		readonly bestWinChance: number;
	})[];
}
/** The text or bytes of a file in any form that the command line takes, or its lines. */
export type FileContents = string | Uint8Array | readonly string[];
/** The options of the command line, except that files are given by their contents. */
export interface SolverOptions extends Omit<Options, "dict" | "allowed" | "past" | "puzzle" | "strategy"> {
	/** One of ours by name, or a function of your own. */
	readonly strategy?: StrategyName | OwnStrategy;
	/** The number or date of a puzzle. It stands over `date`, and `past` may then tell a review its answer. */
	readonly puzzle?: number | string;
	/** Your own answers, instead of a list. */
	readonly words?: FileContents;
	/** Your own legal guesses. */
	readonly allowed?: FileContents;
	/** Past daily answers, of which those before `date` (YYYY-MM-DD, by default today) are used. */
	readonly past?: FileContents;
}
export interface SuggestOptions {
	readonly count?: number;
	/** Seconds to think, or `'exact'` to search until proven. */
	readonly time?: number | "exact";
	readonly notation?: Notation;
	/** Words that the game would not take. */
	readonly refused?: readonly string[];
}
/** Rows such as `'crane:--y-g'`, in one text or several. */
export type Attempts = string | readonly string[];
export interface Bucket {
	readonly feedback: string;
	readonly count: number;
	readonly probability: number;
	/** Likeliest first. */
	readonly words: readonly string[];
}
export interface SharedResult {
	readonly puzzle?: number;
	readonly hard: boolean;
	readonly lost: boolean;
	/** Feedback is such as `'--y-g'`, or one for each board by commas. Words are there where the answer is given. */
	readonly rows: readonly ({
		readonly feedback: string;
	} & Partial<BehindRow>)[];
}
/** Every method is synchronous, and throws an `InputError` for bad input. */
export interface Solver {
	/** The best next guesses after rows such as `'crane:--y-g'`. */
	suggest(attempts?: Attempts, options?: SuggestOptions): Advice;
	/** How a word splits the candidates of a board, which are counted from 0. The likeliest bucket comes first. */
	buckets(word: string, attempts?: Attempts, options?: {
		board?: number;
	}): Bucket[];
	/** What any word would do as the next guess. */
	rate(word: string, attempts?: Attempts, options?: Pick<SuggestOptions, "time" | "notation">): Assessment;
	/** Help that stops short of the answer, at a level from 1 to 5. */
	hint(attempts?: Attempts, options?: {
		level?: number;
		idea?: string;
	}): Hints;
	/** Plays each opening, such as `'crane'` or `'crane,moist'`, against every answer. */
	openers(openings: string | readonly string[], options?: {
		exact?: boolean;
		seed?: number;
	}): RatedOpeners;
	/** The best openings that a search finds, by default ten of two words. */
	bestOpenings(options?: {
		words?: number;
		count?: number;
		seed?: number;
	}): RatedOpeners;
	/** The top of the decision tree, by default down to the second guess. */
	cheatSheet(options?: {
		opener?: string;
		depth?: number;
		exact?: boolean;
	}): Sheet;
	/** The guesses that the solver plays against a known answer, or one answer for each board. */
	solve(answer: string | readonly string[]): string[];
	/** Plays every answer, or with several boards a seeded sample. */
	evaluate(options?: {
		/** One word, or a few that are always played. */
		opener?: string;
		strategy?: SolverOptions["strategy"];
		exact?: boolean;
		sample?: {
			size: number;
			seed: number;
		};
	}): Evaluation;
	/** Grades a game. Unless it is given, the answer is that of `puzzle`, or else the last word. */
	review(guesses: readonly string[], answer?: string): Review$1;
	/** With an answer for each board. */
	review(guesses: readonly string[], answers: readonly string[]): Review;
	/** That review as a text to share, which gives no word away. */
	share(guesses: readonly string[], answer?: string | readonly string[]): string;
	/** Reads a shared result. With the answer of one board, it lists the likeliest words behind each row. */
	readShare(text: string, answer?: string): SharedResult;
	find(query: Query): FoundWords;
	/** The played rows in a screenshot, of any length. The solver's words help to settle doubtful letters. */
	read(pixels: Pixels): {
		rows: PicturedRow[];
		notes: readonly string[];
	};
}
/** A solver keeps its words loaded, so reuse it. */
export declare function createSolver(settings?: SolverOptions): Solver;
/** The feedback that the game gives, such as `'--y-g'`. A game or an alphabet says which letters count as the same. */
export declare function feedback(guess: string, answer: string, options?: Pick<Options, "game" | "list" | "alphabet">): string;

export {
	Review$1 as Review,
};

export {};
