"""A template, and the values that its functions and conditions give in one scenario."""
