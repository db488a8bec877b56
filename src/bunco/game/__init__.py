"""The game itself, as immutable values and pure functions.

`decide(night, command, context)` gives events and the night after them, or a refusal;
`apply(night, event)` gives the next night. Both hand on to the features, a folder each: see `dispatch`.
Nothing here knows of storage, keys, HTTP, the clock or randomness: time and draws come in as inputs.
"""
