"""Playing from afar: virtual dice and their seed, computer players, pauses and cheers."""
