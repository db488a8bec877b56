"""Moving the night from the seat draw to the prizes, and taking a step back."""
