//! Steps, leaps and trips through gates.

pub mod gate;
pub mod leap;
pub mod walk;
