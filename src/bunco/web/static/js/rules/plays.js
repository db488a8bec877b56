// @ts-check
// The kinds of dice, in a host's words.

/** @type {Record<string, string>} */
export const PLAYS = {
  tally: "Real dice, in one room",
  typed: "Real dice on a video call: we enter each roll",
  virtual: "No dice: Bunco rolls for us",
};

export const ON_ONE_DEVICE =
  "Every roll is made or entered on this device. For friends to join from their own, run Bunco on a laptop.";
