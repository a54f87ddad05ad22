"""What an operator, a rule and a chip are, and the expectation that follows from them."""
