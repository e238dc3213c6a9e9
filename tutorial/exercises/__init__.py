"""What every kind of exercise shares: a step, an attempt, grading and reasons."""
