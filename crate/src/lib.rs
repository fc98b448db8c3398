//! Exact combat odds for Dungeon Crawl Stone Soup and the Diablo II mod MetalStorm.
//!
//! The whole interface is one function from a JSON query to a JSON answer. The manual's
//! `docs/queries.md` lists the queries.
//!
//! ```
//! let answer = hitdice::answer(
//!     r#"{"ask":"incoming","defence":{"ac":19,"ev":9},"monster":{"name":"death yak"}}"#,
//! )?;
//! assert!(answer.contains(r#""max":21"#));
//! # Ok::<(), hitdice::Refusal>(())
//! ```

#![cfg_attr(not(feature = "all-queries"), allow(dead_code))]

mod dcss;
mod dice;
mod effort;
mod json;
mod memo;
mod metalstorm;
mod names;
mod order;
#[cfg(feature = "web")]
mod plot;
mod query;
mod refusal;
#[cfg(feature = "web")]
mod web;
mod working;

pub use refusal::Refusal;

/// Answers one JSON query with one line of JSON.
///
/// # Errors
///
/// Refuses a query that is malformed, passes a limit, or would take more than a few seconds.
pub fn answer(query: &str) -> Result<String, Refusal> {
    query::answer(query, &effort::Effort::full(&|_, _| ()))
}
