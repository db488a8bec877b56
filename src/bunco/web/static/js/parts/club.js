// @ts-check
// The night's club, as web/pages/nights_club.py gives it, and the way back there.

import { dialogLink } from "../lib/dialog.js";
import { given } from "../lib/page.js";
import { link } from "./basics.js";

/** @typedef {{ member: string, name: string, other_names: string[], former: boolean }} ClubPerson */

/** @type {{ name?: string, link?: string, people?: ClubPerson[] } | null} Empty without a key of the club. */
export const club = given.club ?? null;

export const clubLink = () => club?.link && link(`Go to ${club.name}`, club.link);

export const clubDialogLink = () => club?.link && dialogLink(`Go to ${club.name}`, club.link);
