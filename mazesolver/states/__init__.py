"""Problems that users define by their own states and functions."""
