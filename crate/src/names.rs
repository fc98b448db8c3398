//! Names as people type them: any letter case, any spacing, and the odd slip.

use crate::refusal::{Refusal, Result};

/// The most of a user's text that a message repeats, or that is searched for a near miss.
const LONGEST: usize = 60;

/// Trims, makes each run of white space one space, and undoes the typography of phones and blogs.
pub fn tidy(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '‘' | '’' | '′' => plain.push('\''),
            '“' | '”' | '„' | '″' => plain.push('"'),
            // A phone makes this of the two hyphens in `rC--`.
            '—' if plain.ends_with(char::is_alphabetic) => plain.push_str("--"),
            '‐'..='―' | '−' => plain.push('-'),
            '…' => plain.push_str("..."),
            '×' => plain.push('x'),
            '\u{ad}' | '\u{200b}' | '\u{feff}' => (),
            _ => plain.push(c),
        }
    }
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The form in which names are compared.
pub fn fold(text: &str) -> String {
    tidy(text).to_ascii_lowercase()
}

/// What follows `prefix`, in any letter case.
pub fn strip_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.get(..prefix.len()).filter(|start| start.eq_ignore_ascii_case(prefix)).map(|_| &text[prefix.len()..])
}

pub fn quote(text: &str) -> String {
    let shown: String = text.chars().take(LONGEST).collect();
    format!("\"{shown}{}\"", if shown.len() < text.len() { "…" } else { "" })
}

/// The item with this name. `what` says what is being looked for, as in "monster".
pub fn find<'a, T: ?Sized>(
    what: &str,
    name: &str,
    items: impl IntoIterator<Item = &'a T, IntoIter: Clone>,
    name_of: impl Fn(&'a T) -> &'a str,
) -> Result<&'a T> {
    let (wanted, items) = (tidy(name), items.into_iter());
    let found = items.clone().find(|item| name_of(item).eq_ignore_ascii_case(&wanted));
    found.ok_or_else(|| unknown(what, name, &items.map(name_of).collect::<Vec<_>>()))
}

/// Says that there is no such name, and offers the near miss or, where they are few, all the choices.
pub fn unknown(what: &str, name: &str, known: &[&str]) -> Refusal {
    let hint = match nearest(name, known) {
        Some(near) => format!("; did you mean \"{near}\"?"),
        None if (1..=16).contains(&known.len()) => format!("; the choices are {}.", list(known)),
        None => ".".to_owned(),
    };
    Refusal::new(format!("There is no {what} {}{hint}", quote(name)))
}

fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let name: String = fold(name).chars().take(LONGEST).collect();
    let distances = known.iter().map(|&other| (strsim::osa_distance(&name, &fold(other)), other));
    let (distance, near) = distances.min_by_key(|&(distance, _)| distance)?;
    let holds_name = || known.iter().find(|other| name.len() > 3 && fold(other).contains(&name)).copied();
    (distance <= name.chars().count().div_ceil(3)).then_some(near).or_else(holds_name)
}

/// "a, b and c".
pub fn list(items: &[impl AsRef<str>]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The words that a unit variant has on the wire, with spaces for underscores.
pub fn label(variant: &impl serde::Serialize) -> String {
    serde_json::to_string(variant).unwrap_or_default().trim_matches('"').replace('_', " ")
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text
}
