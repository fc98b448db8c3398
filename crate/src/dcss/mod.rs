//! The rules of Dungeon Crawl Stone Soup. `docs/formulae.md` states them, and `docs/what-is-counted.md` their limits.
//!
//! The modules are layers, and each uses only those before it: `terms`, `caveat`, `release`, `actor`, `effect`, `action`,
//! `encounter`, `advice`.
//!
//! In comments, U(n) is uniform over 0 to n − 1, V(n) is its peaked cousin, and rr rounds at random. A name in
//! backticks at the end of a comment is the game's function that the formula matches.

pub mod action;
pub mod actor;
pub mod advice;
pub mod caveat;
pub mod effect;
pub mod encounter;
#[cfg(test)]
mod made_up_release;
pub mod release;
pub mod terms;
