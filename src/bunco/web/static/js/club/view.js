// @ts-check
// The shape of a club's page, as `views/club` sends it. Dates and times are in ISO 8601.

/**
 * @typedef {{ phone: string, email: string, address: string }} Contact
 * @typedef {"member" | "alternate" | "former"} Kind
 * @typedef {{ key: string, name: string }} Person A member by her id, or a guest by her name.
 *
 * @typedef {object} Member
 * @property {string} id
 * @property {string} name
 * @property {Kind} kind
 * @property {Contact} contact
 * @property {"made" | "unknown" | "sent" | "opened" | null} link For the secretary: how far hers has got.
 *
 * @typedef {object} Schedule
 * @property {"month" | "week" | "two_weeks" | "listed"} every
 * @property {number} week
 * @property {number} weekday
 * @property {string} at
 * @property {string | null} first
 *
 * @typedef {object} Meeting
 * @property {string} id
 * @property {string} starts On the club's clocks.
 * @property {string} moment The same, with its offset.
 * @property {string} zone
 * @property {string} when
 * @property {string} where
 * @property {string[]} hosts
 * @property {boolean} skipped
 * @property {boolean} moved
 * @property {boolean} extra Whether it was added by hand.
 * @property {boolean} passed
 * @property {boolean} answered
 * @property {boolean} has_night
 *
 * @typedef {object} Replies
 * @property {boolean} is_today
 * @property {boolean} you_run_it
 * @property {string} headcount
 * @property {Record<string, { coming: boolean, alternate: string | null }>} answers
 * @property {string[]} coming
 * @property {string[]} not_coming
 * @property {string[]} unanswered
 * @property {{ id: string, message: string } | null} ask_next
 * @property {string} reminder
 *
 * @typedef {Meeting & Replies} Next
 *
 * @typedef {object} OpenNight
 * @property {string} code
 * @property {Meeting | null} meeting
 * @property {boolean} is_on False while it is only set up for a later day.
 * @property {string} phase
 * @property {boolean} on_paper
 * @property {boolean} you_run_it
 * @property {boolean} you_play
 *
 * @typedef {object} Calendar
 * @property {Meeting[]} ahead
 * @property {Meeting[]} earlier
 * @property {boolean} more
 * @property {string | null} without_a_host
 * @property {boolean} can_close_up
 * @property {{ day: string, label: string, said_yes: string[], is_set_up: boolean }[]} on_paper
 *
 * @typedef {object} Doubt
 * @property {string} night
 * @property {string} day
 * @property {string} player
 * @property {string} played_as
 * @property {Person} member
 * @property {boolean} counted_as_hers
 *
 * @typedef {object} Season
 * @property {number} year
 * @property {Record<string, string>} seasons
 * @property {number} nights
 * @property {string} first_day
 * @property {string} last_day
 * @property {(Person & { nights: number, wins: number, losses: number, buncos: number })[]} standings
 * @property {{ name: string, wins: number[] }[]} chart
 * @property {string[]} records
 * @property {Doubt[]} doubts
 *
 * @typedef {object} Due
 * @property {Person} person
 * @property {boolean} absent
 * @property {"in_the_pot" | "paid_at_the_night" | "owes" | "paid" | "let_off"} payment
 * @property {string | null} player Her id at the night, if she was on its list.
 *
 * @typedef {{ code: string, day: string, buy_in_cents: number }} NightHeading
 * @typedef {{ summary: string, finished: boolean, has_ties: boolean, kitty_cents: number, money: string, dues: Due[] }} NightAccount
 * @typedef {NightHeading & NightAccount & { you_run_it: boolean, you_played: boolean }} Night
 * @typedef {{ person: Person, cents: number, oldest: (NightHeading & { due: Due })[], more: boolean }} Debtor
 * @typedef {{ id: string, day: string, cents: number, note: string }} Entry
 *
 * @typedef {object} Money
 * @property {number} kitty_cents
 * @property {number} owed_cents
 * @property {Debtor[]} debtors
 * @property {string} reminder
 * @property {string[]} unreadable
 * @property {Night[]} nights
 * @property {boolean} more_nights
 * @property {Entry[]} entries
 * @property {boolean} more_entries
 *
 * @typedef {object} View
 * @property {string} name
 * @property {{ secretary: boolean, member: string | null }} you
 * @property {"anywhere" | "house" | "device"} reach From where this copy can be opened.
 * @property {string} today
 * @property {Record<string, any> & { schedule: Schedule }} terms
 * @property {string} schedule
 * @property {string | null} feed
 * @property {Member[]} members
 * @property {(string | null)[]} rota Null is an open turn.
 * @property {Next | null} next
 * @property {OpenNight[]} open_nights
 * @property {Calendar} calendar
 * @property {Season | null} season
 * @property {Money} money
 */

export {};
