"""What every game is made of: seats, coins, moves, events and options."""
