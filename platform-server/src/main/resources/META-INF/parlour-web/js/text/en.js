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
  /** @type {(game: string) => string} */
  removed: (game) => `Removed: ${game}`,
  undo: "Undo",
  openRecord: "Open a saved match",
  open: "Open",
  /** @type {(count: number) => string} */
  whichRecord: (count) => `This file holds ${count} matches. Which one, from 1 to ${count}?`,
  status: { waiting: "Waiting for players", playing: "In play", suspended: "Suspended", over: "Finished" },
  yourTurn: "Your turn",
  /** @type {(id: string) => string} */
  noSuchGame: (id) => `The game "${id}" is not installed on this server.`,
  trouble: "That did not work",
  tryAgain: "Try again",
  unreachable: "The server cannot be reached.",
  damagedLink: "This link is damaged. Copy all of it, or ask for it again.",
  pageFault: "Something went wrong in this page. Reloading it loses nothing.",
  /** @type {(status: number) => string} */
  refusedWith: (status) => `The server, or something on the way to it, answered with error ${status}.`,
  reconnecting: "Reconnecting… Your seat is kept.",
  movedOn: "The match had moved on, so that was not played.",
  notPlayed: "The last move was refused, so it must be made again.",
  willSend: "Reconnecting… What you did will be sent.",
  cannotStore: "This browser cannot save your seat, so keep this tab open.",

  newMatch: "New match",
  rules: "Rules",
  noRules: "This game has no rules page.",
  players: "Players",
  name: "Name",
  addPlayer: "Add Player",
  addBot: "Add a bot",
  addGuest: "Invite a friend",
  bot: "Bot",
  botKind: "Kind of bot",
  /** @type {Record<string, string>} */
  botKinds: { easy: "Easy", normal: "Normal", hard: "Hard" },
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
  needName: "Type your name to take a seat.",
  noSeatForYou: "No seat is left for you. To play, remove one and type your name.",
  startAndWatch: "Start without me, and watch",

  waitingForGuests: "The match starts when every seat is taken.",
  invited: "There is a seat for you",
  /** @type {(names: string[]) => string} */
  youAreIn: (names) => `You have a seat, ${list(names)}`,
  yourName: "Your name",
  anotherHere: "Another player on this screen",
  join: "Take a seat",
  goToMySeat: "Go to my seat",
  invitation: "Invitation link",
  spectatorLink: "Link for spectators",
  qrCode: "QR code of the link",
  copy: "Copy",
  copied: "Link copied",
  cannotCopy: "The browser would not copy it. Select the link and copy it yourself.",
  onlyThisComputer:
    "This link works only on this computer. For other devices, start the server with --host 0.0.0.0 and open it by this computer's network address.",
  share: "Share",
  leave: "Leave",
  leaveTitle: "Leave the table?",
  leaveAbout: "Your seat is kept under My matches. Or a bot can play for you until you come back.",
  leaveRoomAbout: "Your seat is kept under My matches. Or you can give it up for somebody else.",
  keepSeat: "Keep my seat",
  /** @type {(name: string) => string} */
  handToBot: (name) => `Let a bot play for ${name}`,

  /** @type {(name: string) => string} */
  giveUpSeat: (name) => `Give up the seat of ${name}`,
  clock: "Clock for each player",
  needsInvitation: "This link is for watching. To play, ask the host for the invitation link.",
  needsNewInvitation: "To take a seat again, ask the host for the new invitation link.",
  noSeat: "You no longer have a seat",
  seatFreed: "The host has freed your seat or given it away.",
  youLeft: "You gave up your seat.",
  notYetHere: "Not here yet",
  seatBot: "Put a bot in this seat",
  /** @type {(name: string) => string} */
  freeSeat: (name) => `Free the seat of ${name}`,
  freeSeatWarning:
    "They lose the seat. If a guest does, the invitation link changes, so send the new one to whoever is still to come.",
  drawLots: "Draw the seats by lot at the start",
  inTeams: "Teams",
  team: "Team",
  anyTeam: "Any team",
  /** @type {(team: string) => string} */
  joinTeam: (team) => `Move to ${team}`,
  /** @type {(who: string, team: string) => string} */
  moveToTeam: (who, team) => `Move ${who} to ${team}`,
  drawTeams: "Draw the teams by lot at the start",
  teamsWillBeDrawn: "The teams will be drawn by lot at the start.",
  teamsEvened: "If the teams are uneven, somebody changes team.",
  /** @type {(name: string, team: string) => string} */
  resignFromTeam: (name, team) =>
    `${name} loses, and cannot come back. A bot plays on for ${team}, which loses once all its people have resigned.`,
  whoReads: "Who reads it",
  everyone: "Everyone",
  messageToAll: "To everyone",
  messageToTeam: "To my team",
  toTeam: "to the team",
  allRead: "Every team reads this.",
  /** @type {(names: string[]) => string} */
  onlyRead: (names) => (names.length ? `Only ${list(names)} can read this.` : "Nobody else is in your team."),
  peopleOnly: "No bots",
  noBots: "Bots play this game badly, so it is for people: on this screen, or by invitation.",
  fillWithGuests: "Invite enough friends",
  /** @type {(count: number) => string} */
  needPeople: (count) => `Bots play this game badly, so ${count} more ${count === 1 ? "person" : "people"} must come.`,
  startWithoutBots: "Seats that nobody has taken are removed.",
  startNow: "Start now",
  startNowWarning: "Seats that nobody has taken are removed, or given to bots if the game needs them.",
  tooLate: "Every seat is taken",
  tooLateAbout: "You have come too late to play in this match, but you can watch it.",
  watch: "Watch",
  noAnswerYet: "Waiting for the server",

  table: "Table",
  present: "here",
  away: "away",
  resigned: "resigned",
  outOfTime: "out of time",
  takeBack: "Take back",
  offerDraw: "Offer a draw",
  endMatch: "End the match",
  endWarning: "The match ends here as a draw.",
  resign: "Resign",
  /** @type {(name: string) => string} */
  resignWarning: (name) => `${name} loses, and cannot come back to this match.`,
  /** @type {(name: string) => string} */
  giveTime: (name) => `Give ${name} more time`,
  /** @type {Record<string, (by: string, player: string) => string>} */
  proposes: {
    "take-back": (by) => `${by} asks to take back their last move.`,
    end: (by) => `${by} offers to end the match as a draw.`,
    replace: (by, player) => `${by} proposes that a bot plays for ${player}, who is away.`,
  },
  undoesChance: "That would undo a roll or a draw.",
  /** @type {(steps: number) => string} */
  undoes: (steps) => (steps === 1 ? "This move would go:" : `${steps} moves would go:`),
  /** @type {(names: string[]) => string} */
  waitingFor: (names) => `Waiting for ${list(names)}.`,
  agree: "Agree",
  refuse: "Refuse",
  withdraw: "Withdraw",
  /** @type {(name: string) => string} */
  isAway: (name) => `${name} is away, and the match waits for them.`,
  /** @type {(name: string) => string} */
  cannotAnswer: (name) => `${name} is away, and cannot answer.`,
  /** @type {(name: string) => string} */
  letBotAgree: (name) => `Let a bot agree for ${name}`,
  awayWithClock: "Their clock runs in their turn, and they lose if it falls.",
  awayBeforeClock: "Until the clocks start, offering a draw ends the match.",
  awayWithTimer: "A bot can take over once their time has run out.",
  awayUntilTheirTurn: "A bot can take over when the match waits for them alone.",
  /** @type {(name: string) => string} */
  botPlaysFor: (name) => `A bot is playing for ${name}.`,
  takeSeatBack: "Take the seat back",
  whenMyTurn: "When it is my turn",
  playSound: "Play a sound",
  notify: "Show a notification",
  notificationsBlocked: "This browser does not allow notifications from this site.",
  otherDevice: "Play on another device",
  seatLink: "Private link to your seat",
  seatLinkWarning: "Open this link on your other device, or keep it somewhere safe. Whoever has it can play as you.",
  longMatch: "Browsers may forget a seat after a week. Keep a private link to yours.",
  showSeatLink: "Show the link",
  notNow: "No thanks",
  chat: "Chat",
  message: "Message",
  send: "Send",
  mute: "Mute",
  unmute: "Unmute",
  joinRematch: "Join the rematch",
  rematchOffered: "A rematch is offered",
  /** @type {(names: string[]) => string} */
  wantRematch: (names) => `${list(names)} would like a rematch.`,
  decline: "Decline",
  youDeclined: "You declined the rematch.",
  rematchSeatGone: "Your seat in the rematch has been given away.",
  /** @type {(names: string[]) => string} */
  notPlayingAgain: (names) => `${list(names)} will not be playing this time.`,
  goToRematch: "Go to the rematch",
  watchRematch: "Watch the rematch",
  earlierMoves: "Show earlier moves",

  language: "Language",
  clear: "Clear",
  areYouSure: "Are you sure? Check that this is the move you meant.",
  map: "Map. Arrows pan it, and + and − zoom",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  /** @type {(count: number, least: number, most: number) => string} */
  picked: (count, least, most) => `${count} of ${least < most ? `${least}–${most}` : most}`,
  /** @type {(item: string) => string} */
  oneMore: (item) => `One more: ${item}`,
  /** @type {(item: string) => string} */
  oneLess: (item) => `One fewer: ${item}`,
  playtest: {
    title: "Playtest",
    lookAs: "Look as",
    acting: "Whoever must decide",
    spectator: "A spectator",
    everything: "Everything",
    steps: "Steps",
    playOn: "Play on",
    me: "Me",
    nextChance: "Next chance outcomes",
    set: "Set",
    check: "Check",
    checking: "Checking…",
    train: "Train the bots",
    stopTraining: "Stop training",
    copyAsTest: "Copy as test",
    copied: "Test copied",

    data: "View and moves as data",
    /** @type {(why: string) => string} */
    stopped: (why) => `The match no longer replays from here. ${why}`,
  },
  board: "Board",
  log: "Log",
  logAndChat: "Log and chat",
  /** @param {string} name */
  enlarge: (name) => `Enlarge: ${name}`,
  /** @param {string} name */
  shrink: (name) => `Shrink: ${name}`,
  cards: "Cards",
  emptyLog: "Moves will appear here.",
  you: "you",
  watching: "You are watching",
  deciding: "deciding",
  chooseLit: "Choose something that is lit up.",
  chooseNext: "Now choose its target.",
  buttonOrLit: "Press a button, or choose something that is lit up.",
  pickHereOrThere: "Pick here, or choose what is lit up.",
  onlyMove: "You have no other choice.",
  chooseOne: "Which will it be?",
  howMany: "How many",
  /** @type {(least: string, most: string) => string} */
  fromTo: (least, most) => `${least} to ${most}`,
  /** @type {(count: number, most: number) => string} */
  letters: (count, most) => `${count} of at most ${most} characters`,
  notPlayedYet: "Not played yet",
  /** @type {(line: string) => string} */
  ifPlayed: (line) => `If played: ${line}`,
  changeDraft: "Change it",
  /** @type {(count: number) => string} */
  dropsParts: (count) => `That takes off ${count} parts of your move.`,
  cannotBeTried: "This cannot be tried out first. Play it now?",
  back: "Back",
  /** @type {(label: string) => string} */
  tryInstead: (label) => `Try instead: ${label}`,
  mayMove: "Nobody waits for you, but you may move.",
  changePick: "Change my pick",
  outOfTurn: "To move out of turn or change a pick:",
  handBack: "Pass the screen back",
  cancel: "Cancel",
  close: "Close",
  /** @type {(faces: number[]) => string} */
  dice: (faces) => `Dice: ${faces.join(", ")}`,
  /** @type {(value: number, max: number) => string} */
  meter: (value, max) => `${value} of ${max} hearts`,
  timeLeft: "Time left",
  clocksNotStarted: "The clocks start with the first move.",
  /** @type {(name: string) => string} */
  passTo: (name) => `Pass the screen to ${name}`,
  lookAway: "Everyone else, look away.",
  cover: "Cover",
  timerHeld: "The timer waits for you, for two minutes at most.",
  timerRuns: "Your time is running.",
  sendingMove: "Sending the move",
  sendingMoveAbout: "The table is covered until the server has answered.",
  /** @type {(name: string) => string} */
  reveal: (name) => `I am ${name}`,

  /** @type {(names: string[]) => string} */
  wins: (names) => `${list(names)} ${names.length === 1 ? "Wins" : "Win"}!!`,
  /** @type {(team: string) => string} */
  teamWins: (team) => `Victory for ${team}!`,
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
