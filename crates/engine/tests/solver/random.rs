//! Random positions, against plain minimax.
