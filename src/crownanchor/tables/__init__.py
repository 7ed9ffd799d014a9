"""Games in play: names, bots, records, parties and their store."""
