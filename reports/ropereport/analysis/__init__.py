"""What the results say: the verdict, the matrix, findings and differences."""
