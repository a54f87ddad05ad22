"""What a call, a case, an operator, a rule and a chip are."""
