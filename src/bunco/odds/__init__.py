"""What chance does under any house rules: exactly where that is possible, and by simulation where not."""
