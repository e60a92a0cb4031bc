//! Each rule, drawn as a small map.
