// The shapes that spider/app sends and takes.

/**
 * @typedef {{type: string, [detail: string]: unknown}} Intent
 * @typedef {(intent: Intent) => void} Send
 * @typedef {{label: string, intent: Intent}} Choice
 * @typedef {{text: string, source: number, target: number, cards: number}} Move
 * @typedef {{label: string, targets: number[], best: number | null}} Lift
 * @typedef {{hidden: number, cards: string[], linked: boolean[], label: string, lifts: Lift[]}} Column
 * @typedef {{text: string, rows: number, cleared: string, columns: Column[]}} Table
 */

/**
 * @typedef {object} Settings
 * @property {number} suits
 * @property {string} back
 * @property {string} table
 * @property {"normal" | "slow" | "fast" | "off"} speed
 * @property {boolean} four_colours
 * @property {boolean} large_indices
 * @property {boolean} left_handed
 * @property {boolean} one_tap
 * @property {boolean} hide_clock
 * @property {boolean} sounds
 * @property {boolean} shortcuts
 */

/**
 * @typedef {object} Menu
 * @property {{slot: string, text: string}[]} unfinished
 * @property {boolean} dailyWon
 * @property {number} nextDailyMs
 * @property {number} streak
 * @property {number} stars
 * @property {number} wins
 * @property {number} largestFile
 * @property {{key: string, text: string}[]} unreadable
 */

/**
 * @typedef {object} Result
 * @property {boolean} won
 * @property {string} title
 * @property {string} deal
 * @property {number} stars
 * @property {string} time
 * @property {string} nextStar
 * @property {string[]} news
 * @property {string | null} share
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} slot
 * @property {string} query
 * @property {string} name
 * @property {Table} table
 * @property {number} score
 * @property {number} moves
 * @property {number} playedMs
 * @property {boolean} running
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} canFinish
 * @property {{price: string, spoken: string}} hint
 * @property {Result | null} result
 */

/**
 * @typedef {object} Panel
 * @property {string} kind
 * @property {string} title
 * @property {string} text
 * @property {string} more
 * @property {Choice[]} buttons
 * @property {Move | null} move
 * @property {number | null} progress
 */

/**
 * @typedef {object} Replay
 * @property {"review" | "show"} kind
 * @property {string} title
 * @property {number} at
 * @property {number} length
 * @property {Table} table
 * @property {Move | null} move
 * @property {string} caption
 * @property {number[]} uncovered
 * @property {number[]} runs
 * @property {{kind: string, at: number, label: string}[]} marks
 * @property {string} summary
 * @property {number | null} progress
 */

/**
 * @typedef {object} Ladder
 * @property {string} name
 * @property {string} rung
 * @property {string} next
 * @property {number} played
 * @property {number} won
 * @property {number | null} bestScore
 * @property {number | null} fewestMoves
 * @property {string | null} bestTime
 */

/**
 * @typedef {object} Calendar
 * @property {number} month
 * @property {string} title
 * @property {boolean} hasEarlier
 * @property {boolean} hasLater
 * @property {number} firstWeekday
 * @property {{name: string, won: boolean, today: boolean}[]} days
 */

/**
 * @typedef {object} Loft
 * @property {string} headline
 * @property {{name: string, wins: number}[]} rungs
 * @property {Ladder[]} ladders
 * @property {number} stars
 * @property {number} starsNeeded
 * @property {string} nextUnlock
 * @property {number} streak
 * @property {number} bestStreak
 * @property {Calendar} calendar
 * @property {{kind: "back" | "table", key: string, name: string, missing: string | null}[]} unlocks
 */

/**
 * @typedef {{title: string, text: string, choices: Choice[], cancel: string}} Question
 * @typedef {{settings: Settings, menu: Menu, game: Game | null, panel: Panel | null, replay: Replay | null}} View
 */

/**
 * @typedef {object} Reply
 * @property {Record<string, string>} writes
 * @property {Partial<View>} view
 * @property {boolean} working
 * @property {"table"} [screen]
 * @property {boolean} [dealt]
 * @property {Table[]} [steps] The tables that Finish passed through.
 * @property {string} [say]
 * @property {string} [sound]
 * @property {string} [notice]
 * @property {string} [refusal]
 * @property {string} [numberError]
 * @property {number[]} [gaps]
 * @property {Question} [ask]
 * @property {Loft} [loft]
 * @property {{name: string, text: string}} [file]
 */

export {};
