//! The wrapped lists of a dump, such as its statuses (`@:`) and mutations (`A:`).

/// A list is wrapped, with no indent, before a word that would pass this column.
const WRAP: usize = 79;

pub fn entries(lines: &[String], mark: &str) -> Vec<String> {
    let Some(start) = lines.iter().position(|line| line.starts_with(mark)) else { return Vec::new() };
    let continues = |pair: &&[String]| {
        let first_word = pair[1].split(' ').next().unwrap_or_default();
        pair[0].chars().count() + 1 + first_word.len() >= WRAP
            && first_word.get(1..) != Some(":")
            && !matches!(first_word, "You" | "Inventory:")
    };
    let rest = lines[start..].windows(2).take(40).take_while(continues).map(|pair| pair[1].as_str());
    let text = [&lines[start][mark.len()..]].into_iter().chain(rest).collect::<Vec<_>>().join(" ");
    text.split(',').map(|entry| entry.trim().to_owned()).filter(|entry| !entry.is_empty()).collect()
}
