"""One module for each family of operators. Every module here that defines OPERATORS is loaded."""
