/** @type {(names: string[]) => string} */
const list = (names) => new Intl.ListFormat("en-GB").format(names);

export const en = {
  tagline: "Pull up a chair.",
  welcome: "Play on one screen, against bots, or with friends anywhere. Nobody needs an account.",
  games: "Games",
  allGames: "All games",
  /** @type {(min: number, max: number) => string} */
  playerRange: (min, max) => (min < max ? `${min}–${max} players` : min === 1 ? "1 player" : `${min} players`),
  hasSecrets: "Hidden information",
  myMatches: "My matches",
  olderMatches: "Older matches",
  forget: "Remove from this list",
  forgetWarning: "This match is not over. If you remove it, you cannot get back into your seat.",
  openRecord: "Open a saved match",
  status: { waiting: "Waiting for players", playing: "In play", suspended: "Suspended", over: "Finished" },
  yourTurn: "Your turn",
  /** @type {(id: string) => string} */
  noSuchGame: (id) => `The game "${id}" is not installed on this server.`,
  trouble: "That did not work",
  tryAgain: "Try again",
  unreachable: "The server cannot be reached.",
  reconnecting: "Reconnecting… Your seat is kept.",
  cannotStore: "This browser cannot save your seat, so keep this tab open.",

  newMatch: "New match",
  rules: "Rules",
  players: "Players",
  name: "Name",
  addPlayer: "Add Player",
  addBot: "Add a bot",
  addGuest: "Invite a friend",
  bot: "Bot",
  botKind: "Kind of bot",
  /** @type {Record<string, string>} */
  botKinds: { mcts: "Thinks ahead", random: "Plays at random" },
  onThisScreen: "On this screen",
  openSeat: "Open seat",
  byInvitation: "Joins by link",
  /** @type {(who: string) => string} */
  remove: (who) => `Remove ${who}`,
  /** @type {(count: number) => string} */
  needMore: (count) => (count === 1 ? "Add one more player to start." : `Add ${count} more players to start.`),
  fillWithBots: "Fill with bots",
  moreOptions: "More options",
  timer: "Time for each decision",
  noTimer: "No limit",
  auto: "Play my move for me when I have only one",
  autoBetrays: "Off on a shared screen, where it would show who had no choice.",
  start: "Start",

  waitingForGuests: "The match starts when every seat is taken.",
  invited: "There is a seat for you",
  yourName: "Your name",
  anotherHere: "Another player on this screen",
  join: "Take a seat",
  invitation: "Invitation link",
  spectatorLink: "Link for spectators",
  qrCode: "QR code of the link",
  copy: "Copy",
  copied: "Link copied",
  onlyThisComputer:
    "This link works only on this computer. For other devices, start the server with --host 0.0.0.0 and open it by this computer's network address.",
  share: "Share",
  leave: "Leave",
  leaveTitle: "Leave the table?",
  leaveAbout: "Your seat is kept under My matches. Or a bot can take it over for good, so that the others play on.",
  keepSeat: "Keep my seat",
  /** @type {(name: string) => string} */
  handToBot: (name) => `Let a bot play for ${name}`,

  board: "Board",
  log: "Log",
  emptyLog: "Moves will appear here.",
  you: "you",
  watching: "You are watching",
  deciding: "deciding",
  chooseLit: "Choose something that is lit up.",
  chooseNext: "Now choose its target.",
  chooseOne: "Which will it be?",
  howMany: "How many",
  cancel: "Cancel",
  close: "Close",
  /** @type {(faces: number[]) => string} */
  dice: (faces) => `Dice: ${faces.join(", ")}`,
  /** @type {(value: number, max: number) => string} */
  meter: (value, max) => `${value} of ${max} hearts`,
  timeLeft: "Time left",
  /** @type {(name: string) => string} */
  passTo: (name) => `Pass the screen to ${name}`,
  lookAway: "Everyone else, look away.",
  /** @type {(name: string) => string} */
  reveal: (name) => `I am ${name}`,

  /** @type {(names: string[]) => string} */
  wins: (names) => `${list(names)} ${names.length === 1 ? "Wins" : "Win"}!!`,
  draw: "It's a draw",
  gameOver: "Game over",
  /** @type {(score: number) => string} */
  points: (score) => (score === 1 ? "1 point" : `${score} points`),
  result: "Result",
  playAgain: "Play again",
  replay: "Replay",
  download: "Download",
  /** @type {(step: number, steps: number) => string} */
  stepOf: (step, steps) => `Step ${step} of ${steps}`,
  step: "Step",
  first: "To the start",
  previous: "Previous step",
  next: "Next step",
  last: "To the end",
  play: "Play",
  pause: "Pause",
};
