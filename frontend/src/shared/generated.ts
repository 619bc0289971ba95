// Made by script/generate. Do not edit.

export type Phase = "idle" | "lobby" | "deal" | "night" | "dawn" | "discussion" | "vote" | "verdict" | "shot" | "accusation" | "defence" | "over";

export type Pause = "host" | "restart" | "reload" | "voice" | "away" | "error";

export type Wait = "none" | "ready" | "call" | "wave" | "look" | "read" | "shot" | "discussion" | "vote" | "floor" | "second" | "speech" | "words" | "decision";

export type Length = "no_wait" | "unlimited" | "glance" | "reading" | "call" | "two_calls" | "vote" | "discussion";

export type OpenEyes = "everyone" | "nobody" | "called_role" | "everyone_on_their_phone";

export type Asks = "nothing" | "ready" | "secret_action" | "ballot" | "one_pick" | "volunteer" | "done_talking";

export type Talk = "none" | "free" | "speech";

export type Hurry = "never" | "at_once" | "last_seconds";

export type Reveals = "nothing" | "own_card" | "secret" | "notice" | "dawn" | "count" | "who_is_out" | "replay" | "ending";

export type OnLeaving = "carry_on" | "ask_again" | "wait_for_dawn";

export type Reminder = "nearly_over" | "half_time_push" | "not_ready" | "not_voted" | "time_short";

/** All that the rest of the program has to know about a step. By default it needs nothing. */
export interface Needs {
  length: Length;
  open_eyes: OpenEyes;
  dark: boolean;
  begins_a_round: boolean;
  asks: Asks;
  talk: Talk;
  takes_statements: boolean;
  leads_to_a_vote: boolean;
  hurry: Hurry;
  reveals: Reveals;
  on_leaving: OnLeaving;
  reminders: Reminder[];
}

export type Reveal = "none" | "side" | "role";

export type Ballots = "open" | "live" | "secret";

/** The rules that a table may change. Each field's name is the rule's public id. */
export interface HouseRules {
  reveal: Reveal;
  ballots: Ballots;
  quick_night: boolean;
  peaceful_first_night: boolean;
  tell_charmed: boolean;
  dead_see_all: boolean;
  sheriff: boolean;
  runoff: boolean;
  last_words: boolean;
  untimed_discussion: boolean;
  mystery_deal: boolean;
  detective_eliminates: boolean;
  lawyer: boolean;
  trial: boolean;
  both_potions: boolean;
  blind_witch: boolean;
  loyal_lovers: boolean;
  cupid_wins: boolean;
  accusations: boolean;
  play_to_the_end: boolean;
}

/** What everyone knows of a seat. `role` and `side` are null until they are shown. */
export interface Seat {
  seat: number;
  name: string;
  bot: boolean;
  alive: boolean;
  ready: boolean;
  voted: boolean;
  has_ballot: boolean;
  leaving: boolean;
  role: string | null;
  side: string | null;
  won: boolean | null;
  claim: string | null;
  portrait: string;
  left: boolean;
  present?: boolean;
  spoken?: string;
}

export type Seats = number[];

/** A seat's answer to a prompt. */
export interface Move {
  seat: number;
  verb: string;
  targets: Seats;
}

/** An open accusation in Mafia. */
export interface Accusation {
  accuser: number;
  accused: number;
  seconder: number | null;
  lawyer: number | null;
}

/** The votes for one option: a verb, with the seat that it names if it names one. */
export interface Count {
  verb: string;
  seat: number | null;
  votes: number;
}

/** A dawn or a vote. */
export interface Result {
  kind: Phase;
  scene: string;
  round: number;
  text: string;
  out: Seats;
  tally: Count[];
  ballots: Move[];
  counted_twice: number | null;
  marked: number | null;
}

/** One of the owner's cards. Its name is in its id, after the colon. */
export interface OwnCard {
  id: string;
  text: string;
  emblem: string;
}

/** What a player has told the table. It may be a lie. */
export interface Statement {
  round: number;
  seat: number;
  verb: string;
  targets: Seats;
  role: string | null;
  text: string;
}

/** What a player can say that they did with a card: a verb, its targets and the cards seen. */
export interface ClaimForm {
  verb: string;
  targets: number;
  cards: number;
}

/** A role on which claims are pinned. It is `disputed` if they are more than its `cards`. */
export interface DeckEntry {
  role: string;
  cards: number;
  forms: ClaimForm[];
  claimed_by: Seats;
  disputed: boolean;
}

/** A move of the night that has been told. `places` count the seats, and then the centre. */
export interface Replayed {
  seat: number;
  role: string | null;
  places: number[];
  swapped: boolean;
  text: string;
}

/** How far the story of a finished game has been told. `what` is about `seats`. */
export interface Ending {
  unmasked: boolean;
  what: string | null;
  seats: Seats;
}

/** What everyone knows. The clock is in seconds and not a time of day, since phones drift. */
export interface Table {
  phase: Phase;
  scene: string;
  round: number;
  step: number;
  paused: boolean;
  pause_reason: Pause | null;
  eyes_closed: boolean;
  dark: boolean;
  wave: number | null;
  nearly_over: boolean;
  unheard: boolean;
  call: string | null;
  wait: Wait;
  needs: Needs;
  open: boolean;
  caption: string;
  seconds: number | null;
  seconds_left: number | null;
  outcome: string | null;
  ruleset: string;
  village: string;
  teaching: boolean;
  rules: HouseRules;
  rules_told: string[];
  roles: string[];
  seats: Seat[];
  waiting: string[];
  locked: boolean;
  mark: number | null;
  ballots: Move[];
  accusation: Accusation | null;
  result: Result | null;
  telling: Result | null;
  days: Result[];
  draw_offered: boolean;
  done: number;
  sheriff: number | null;
  tied: Seats;
  speaker: number | null;
  own_cards: OwnCard[];
  statements: Statement[];
  may_say: string[];
  may_claim: string[];
  centre: (string | null)[];
  deck: DeckEntry[];
  replay: Replayed[];
  ending: Ending | null;
}

/** The answer to one inspection. */
export interface Look {
  seat: number;
  wolf: boolean;
}

/** A seat's standing choice. */
export interface Answer {
  verb: string;
  targets: Seats;
}

/** A verb, with the seats or centre cards that it may name, and how many of them it takes. */
export interface Choice {
  verb: string;
  of?: "centre";
  targets: Seats;
  min: number;
  max: number;
  final: boolean;
  once: boolean;
  adds: boolean;
}

/** What a seat may choose now. Its id starts with its game's, up to the last hyphen. */
export interface Prompt {
  id: string;
  choices: Choice[];
}

/** So many wins in so many games. */
export interface Rate {
  games: number;
  wins: number;
}

/** How many of so many games somebody has `survived`, and the mean `percent` they lived. */
export interface Life {
  games: number;
  survived: number;
  percent: number;
}

/** Another person. `wins` are those won together, or for a nemesis those that the other won. */
export interface Pair {
  games: number;
  wins: number;
  name: string;
}

/** All that is known of one person. `hits` are those of their `votes` that were at a wolf. */
export interface Profile {
  name: string;
  portrait: string;
  place: number | null;
  games: number;
  wins: number;
  rating: number;
  ratings: number[];
  roles: Record<string, Rate>;
  sides: Record<string, Rate>;
  votes: number;
  hits: number;
  life: Life | null;
  awards: Record<string, number>;
  streak: number;
  best_streak: number;
  partner: Pair | null;
  nemesis: Pair | null;
}

/** What one seat knows beyond the table. `taken` is the `ref` of its last move that counted. */
export interface Me {
  seat: number;
  role: string | null;
  side: string | null;
  awake: boolean;
  knows: Seats;
  seen: Look[];
  allies: string | null;
  fine_print: string[];
  notes: string[];
  centre: (string | null)[];
  told: string[];
  picks: Move[];
  choice: Answer | null;
  also_chosen: Answer[];
  prompt: Prompt | null;
  all_roles: string[];
  spectacle: string[];
  guessing: Prompt | null;
  guess: Seats;
  predicting: Prompt | null;
  prediction: Seats | null;
  predicted_right: number;
  taken?: number;
  record?: Profile | null;
}

/** A fact, both as data and as a sentence. */
export interface ToldFact {
  what: string;
  who: string[];
  whom: string[];
  text: string;
}

/** A night, and the day after it. */
export interface ToldRound {
  round: number;
  night: ToldFact[];
  day: ToldFact[];
}

/** A game with all that happened in it. */
export interface Story {
  ruleset: string;
  outcome: string;
  winners: string[];
  roles: Record<string, string>;
  awards: ToldFact[];
  rounds: ToldRound[];
}

/** One player's wins in the games of one evening. */
export interface Score {
  name: string;
  wins: number;
  games: number;
}

/** One person in a table. Whoever has played too few games has no `place`. */
export interface Row {
  name: string;
  portrait: string;
  place: number | null;
  games: number;
  wins: number;
  rating: number;
}

/** A table, best first, with the games that a place in it takes. Tonight's goes by wins. */
export interface Board {
  title: string;
  rows: Row[];
  least: number;
  by_rating: boolean;
}

/** The tables that have anybody in them. A season's `podium` stands until the next game. */
export interface Overview {
  boards: Board[];
  podium: Board | null;
}

/** A code, its link, and the path of its QR code. */
export interface Invitation {
  code: string;
  url: string;
  qr: string;
}

/** One person's line on the leaderboard of all wins. */
export interface Standing {
  games: number;
  wins: number;
  streak: number;
  best_streak: number;
  wins_by_side: Record<string, number>;
  wins_by_role: Record<string, number>;
  name: string;
}

/** All that a screen may see. The last three keys are for a TV or a signed-in user. */
export interface View {
  type: "view";
  language: string;
  gentle?: boolean;
  table: Table;
  me?: Me;
  also?: Me[];
  next?: string[];
  recap?: Story | null;
  score?: Score[];
  records?: Overview;
  join?: Invitation | null;
  leaderboard?: Standing[];
  sound?: boolean;
}

/** The token with which the screen comes back. */
export interface Seated {
  type: "seat";
  token: string;
}

/** Why a frame has changed nothing. */
export interface Refusal {
  type: "error";
  code: string;
  message: string;
}

/** A clip for a TV to play, or with no path the end of one. A line's words last `words`. */
export interface Audio {
  type: "audio";
  path: string | null;
  loop: boolean;
  id?: number;
  words?: number;
}

/** A line for a TV to say in its browser's own voice. */
export interface Speak {
  type: "speak";
  id: number;
  text: string;
  language: string;
}

/** The answer to a ping, or the end of a screen on Home Assistant's connection. */
export interface Notice {
  type: "pong" | "closed";
}

export type ServerFrame = View | Seated | Refusal | Audio | Speak | Notice;

/** Takes a seat. A host needs no code, and a code that moves a seat needs no name. */
export interface Join {
  language?: string | null;
  type: "join";
  browser?: string;
  code?: string;
  name?: string;
}

/** Comes back to a seat. */
export interface Rejoin {
  language?: string | null;
  type: "rejoin";
  token: string;
}

/** Becomes a TV. */
export interface Watch {
  language?: string | null;
  type: "watch";
  code: string;
}

/** Answers a prompt. A shared screen says for which seat. */
export interface Act {
  language?: string | null;
  type: "act";
  prompt: string;
  verb: string;
  targets?: Seats;
  seat?: number;
  ref?: number;
}

/** Makes a statement, or pins a claim. A shared screen says for which seat. */
export interface Say {
  language?: string | null;
  type: "say";
  verb: string;
  targets?: Seats;
  role?: string;
  cards?: string[];
  seat?: number;
}

/** Gives one of this screen's seats another name, in the lobby. */
export interface Rename {
  language?: string | null;
  type: "rename";
  name: string;
  seat?: number;
  waiting?: string;
}

/** Has the narrator say one of this screen's names in the lobby, from now on as `spoken`. */
export interface SayName {
  language?: string | null;
  type: "say_name";
  spoken?: string;
  seat?: number;
}

/** Picks an animal for one of this screen's seats, or `person`, in the lobby. */
export interface Portrait {
  language?: string | null;
  type: "portrait";
  portrait: string;
  seat?: number;
}

/** Gives one of this screen's seats up in the lobby, or the place of a `waiting` guest. */
export interface Leave {
  language?: string | null;
  type: "leave";
  seat?: number;
  waiting?: string;
}

/** Seats one more player on this screen. */
export interface Add {
  language?: string | null;
  type: "add";
  name: string;
}

/** Says whether a TV is able to play sound, and whether its browser has a voice. */
export interface Sound {
  language?: string | null;
  type: "sound";
  on: boolean;
  voice?: boolean;
}

/** Says that a line's words have ended, or could not be said. */
export interface Played {
  language?: string | null;
  type: "played";
  id: number;
  ok: boolean;
}

/** Sets the language alone, or asks for a pong. */
export interface Plain {
  language?: string | null;
  type: "language" | "ping";
}

export type ScreenFrame = Join | Rejoin | Watch | Act | Say | Rename | SayName | Portrait | Leave | Add | Sound | Played | Plain;

/** The settings by their actions' names. The house rules are further keys. */
export interface ChosenSettings {
  call_seconds: number;
  discussion_seconds: number;
  vote_seconds: number;
  ruleset: string;
  werewolves: number;
  roles: string[];
}

/** The seconds of the first night and of a later one, and whether either is too long. */
export interface NightLength {
  first: number;
  later: number;
  long: boolean;
}

/** How long each kind of night would take. */
export interface Nights {
  called: NightLength;
  quick: NightLength;
}

/** A ruleset that fits the table, with the preset for a first game of it. */
export interface OfferedGame {
  ruleset: string;
  preset: string;
}

/** The fewest and most players, and the most of each number and of each text's length. */
export interface Limits {
  call_seconds: number;
  discussion_seconds: number;
  vote_seconds: number;
  least: number;
  most: number;
  wolves: number;
  name: number;
  card_text: number;
}

/** A phone with the companion app, and who plays on it. */
export interface HouseholdPhone {
  device_id: string;
  name: string;
  player: string | null;
  suggested_name: string;
}

/** The key of a sentence, and the values for it. */
export interface Finding {
  key: string;
  values: Record<string, string>;
}

/** Each field's name is its key in the config entry. */
export interface Options {
  language: string;
  speakers: string[];
  voice: string | null;
  lights: string[];
  tv: string | null;
  voice_name: string | null;
  style: string;
  ambience: boolean;
  volume: number | null;
  tv_sound: boolean | null;
  village: string | null;
  tales: string | null;
  tone: string;
  wordings: Record<string, Record<string, string[]>>;
  sounds: Record<string, string>;
  night_level: number;
  dim_only: boolean;
  use_lights_that_are_off: boolean;
  night_scene: string | null;
  day_scene: string | null;
  hold_off: string[];
  address: string | null;
}

/** What `werewolf/desk` sends. */
export interface PanelData {
  settings: ChosenSettings;
  problem: string | null;
  specials: string[];
  obstacles: Record<string, string>;
  rule_groups: Record<string, string[]>;
  preset_minutes: Record<string, number>;
  own_cards: OwnCard[];
  night: NightLength;
  nights: Nights;
  offers_quick_night: boolean;
  offered_game: OfferedGame | null;
  saved_deals: Record<string, boolean>;
  default_wolves: number;
  limits: Limits;
  presets: Record<string, boolean>;
  paces: Record<string, Record<string, number>>;
  phones: HouseholdPhone[];
  moves: Record<string, number>;
  run: string;
  practice: (number | null)[] | null;
  suggested_call: number | null;
  checks: Finding[];
  options: Options;
  voice: string;
  tv_speaks: boolean;
  address: string;
  tv_url: string;
  tv_screens: number;
  games: number;
  history_changes: number;
  skips_teaching: boolean | null;
}

/** A number of seconds for each setting that is a time. */
export interface Times {
  call_seconds: number;
  discussion_seconds: number;
  vote_seconds: number;
}

export type Verdict = "fair" | "leans_good" | "leans_evil" | "favours_good" | "favours_evil";

/** Each outcome's share of so many games, its range in percent, and the median length. */
export interface Estimate {
  games: number;
  verdict: Verdict;
  chances: Record<string, number>;
  ranges: Record<string, number[]>;
  minutes: number;
  alone: string | null;
  learned_from: number;
}

/** A game in the panel's list, with the number by which its story is asked for. */
export interface StoredGame {
  ruleset: string;
  outcome: string;
  winners: string[];
  roles: Record<string, string>;
  awards: ToldFact[];
  ended: string;
  number: number;
}

/** What `werewolf/records` responds with. `least` is the games that a place takes. */
export interface RecordsPage {
  people: Profile[];
  least: number;
  podium: Board | null;
  seasons: string[];
  games: StoredGame[];
}

/** What the picker needs to know of a special role. */
export interface RoleFacts {
  side: string;
  level: number;
  least: number;
  most: number;
}

/** What the panel needs to know of a ruleset. `own_sides` names the sides of an owner's card. */
export interface RulesetFacts {
  roles: Record<string, RoleFacts>;
  own_sides: Record<string, string>;
}

export const TIMES: (keyof Times)[] = ["call_seconds", "discussion_seconds", "vote_seconds"];

export const RULESETS: Record<string, RulesetFacts> = {"werewolf": {"roles": {"seer": {"side": "village", "level": 1, "least": 1, "most": 3}, "bodyguard": {"side": "village", "level": 1, "least": 1, "most": 3}, "hunter": {"side": "village", "level": 1, "least": 1, "most": 3}, "witch": {"side": "village", "level": 2, "least": 1, "most": 1}, "elder": {"side": "village", "level": 2, "least": 1, "most": 1}, "idiot": {"side": "village", "level": 2, "least": 1, "most": 1}, "raven": {"side": "village", "level": 2, "least": 1, "most": 1}, "cupid": {"side": "village", "level": 2, "least": 1, "most": 1}, "tanner": {"side": "alone", "level": 2, "least": 1, "most": 1}, "minion": {"side": "wolves", "level": 2, "least": 1, "most": 1}, "white_wolf": {"side": "alone", "level": 3, "least": 1, "most": 1}, "serial_killer": {"side": "alone", "level": 3, "least": 1, "most": 1}, "piper": {"side": "alone", "level": 3, "least": 1, "most": 1}, "apprentice_seer": {"side": "village", "level": 2, "least": 1, "most": 1}, "bear_tamer": {"side": "village", "level": 2, "least": 1, "most": 1}, "big_bad_wolf": {"side": "wolves", "level": 2, "least": 1, "most": 1}, "cursed": {"side": "village", "level": 3, "least": 1, "most": 3}, "fox": {"side": "village", "level": 3, "least": 1, "most": 1}, "knight": {"side": "village", "level": 2, "least": 1, "most": 1}, "little_girl": {"side": "village", "level": 2, "least": 1, "most": 1}, "lycan": {"side": "village", "level": 2, "least": 1, "most": 3}, "mason": {"side": "village", "level": 1, "least": 2, "most": 3}, "scapegoat": {"side": "village", "level": 2, "least": 1, "most": 1}, "sorcerer": {"side": "wolves", "level": 2, "least": 1, "most": 1}, "thief": {"side": "village", "level": 3, "least": 1, "most": 1}, "wild_child": {"side": "village", "level": 3, "least": 1, "most": 1}, "wolf_father": {"side": "wolves", "level": 3, "least": 1, "most": 1}, "wolf_hound": {"side": "village", "level": 3, "least": 1, "most": 1}}, "own_sides": {"village": "village", "wolves": "wolves"}}, "mafia": {"roles": {"detective": {"side": "town", "level": 1, "least": 1, "most": 3}, "doctor": {"side": "town", "level": 1, "least": 1, "most": 3}, "godfather": {"side": "mafia", "level": 2, "least": 1, "most": 1}, "mason": {"side": "town", "level": 1, "least": 2, "most": 3}, "miller": {"side": "town", "level": 2, "least": 1, "most": 1}, "vigilante": {"side": "town", "level": 2, "least": 1, "most": 1}}, "own_sides": {"village": "town", "wolves": "mafia"}}, "single_night": {"roles": {"minion": {"side": "wolves", "level": 2, "least": 1, "most": 1}, "mason": {"side": "village", "level": 1, "least": 2, "most": 2}, "seer": {"side": "village", "level": 1, "least": 1, "most": 1}, "robber": {"side": "village", "level": 1, "least": 1, "most": 1}, "troublemaker": {"side": "village", "level": 1, "least": 1, "most": 1}, "drunk": {"side": "village", "level": 2, "least": 1, "most": 1}, "insomniac": {"side": "village", "level": 1, "least": 1, "most": 1}, "hunter": {"side": "village", "level": 1, "least": 1, "most": 1}, "tanner": {"side": "alone", "level": 2, "least": 1, "most": 1}}, "own_sides": {"village": "village", "wolves": "wolves"}}};

export const CENTRE_VERBS: string[] = ["peek", "take"];

export const RULE_OPTIONS: Record<string, string[]> = {"reveal": ["none", "side", "role"], "ballots": ["open", "live", "secret"]};

export const PORTRAITS: string[] = ["barn-owl", "cat", "rabbit-head", "hedgehog", "squirrel", "duck", "goose", "pig", "penguin", "bull", "donkey", "deer", "boar", "badger", "mouse", "bat", "butterfly", "seagull", "sparrow", "hummingbird", "dolphin", "flamingo", "sitting-dog", "turtle"];

export const WORDING_MOMENTS: string[] = ["dusk", "dawn", "death", "quiet_night", "discussion", "verdict"];

export const SOUND_MOMENTS: string[] = ["dusk", "night", "dawn", "death", "win"];

export const TONES: string[] = ["spooky", "funny", "gentle", "noir"];

export const OWN_EMBLEMS: string[] = ["anvil", "beer-stein", "candle-light", "cat", "crown", "domino-mask", "hood", "key", "lantern-flame", "quill-ink", "rose", "sickle"];

export const SINISTER_OUTCOMES: string[] = ["wolves", "piper", "white_wolf", "serial_killer", "mafia"];
