//! Takes off what a chat, a forum, a web page or a terminal adds to a text.

use crate::names;

/// The search for the end of a piece of markup stops here, which keeps the work linear.
const LONGEST_TAG: usize = 200;
const LONGEST_ENTITY: usize = 10;
const LONGEST_COLOUR: usize = 40;

#[rustfmt::skip]
const ENTITIES: [(&str, char); 20] = [
    ("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\''), ("nbsp", ' '), ("ensp", ' '), ("emsp", ' '),
    ("ndash", '–'), ("mdash", '—'), ("minus", '−'), ("plus", '+'), ("lsquo", '‘'), ("rsquo", '’'), ("ldquo", '“'),
    ("rdquo", '”'), ("hellip", '…'), ("infin", '∞'), ("lbrace", '{'), ("rbrace", '}'),
];

const FORUM_TAGS: [&str; 11] =
    ["code", "quote", "spoiler", "color", "size", "font", "pre", "tt", "b", "i", "u"];
const LINE_TAGS: [&str; 5] = ["br", "/p", "/div", "/li", "/tr"];

/// What stands for the markup at the start of a text, and the length of that markup.
type Swap = Option<(Option<char>, usize)>;

/// The text with no markup, and with every line ended by `\n`.
pub fn plain(text: &str) -> String {
    // A page that quotes a page escapes it twice.
    let text = swapped(&swapped(text, entity), entity);
    swapped(&text, |rest| match rest.as_bytes()[0] {
        b'\r' => Some((Some('\n'), if rest.starts_with("\r\n") { 2 } else { 1 })),
        b'`' => Some((Some(' '), 1)),
        b'<' => html_tag(rest),
        b'[' => forum_tag(rest),
        b'\\' => escape(rest),
        0x1b => terminal_colour(rest),
        0x03 => irc_colour(rest),
        byte => (byte.is_ascii_control() && !byte.is_ascii_whitespace()).then_some((None, 1)),
    })
}

fn swapped(mut rest: &str, swap: impl Fn(&str) -> Swap) -> String {
    let mut text = String::with_capacity(rest.len());
    while let Some(first) = rest.chars().next() {
        let (new, length) = swap(rest).unwrap_or((Some(first), first.len_utf8()));
        text.extend(new);
        rest = &rest[length..];
    }
    text
}

/// What lies between the first character and `close`, on one line.
fn enclosed(text: &str, close: u8, longest: usize) -> Option<&str> {
    let ends = |&byte: &u8| byte == close || byte == b'\n' || byte == text.as_bytes()[0];
    let length = text.as_bytes()[1..].iter().take(longest).position(ends)?;
    (text.as_bytes()[1 + length] == close).then(|| &text[1..=length])
}

fn entity(text: &str) -> Swap {
    let name = text.starts_with('&').then(|| enclosed(text, b';', LONGEST_ENTITY))??;
    let meant = match (names::strip_prefix(name, "#x"), name.strip_prefix('#')) {
        (Some(hex), _) => char::from_u32(u32::from_str_radix(hex, 16).ok()?)?,
        (None, Some(decimal)) => char::from_u32(decimal.parse().ok()?)?,
        (None, None) => ENTITIES.iter().find(|(known, _)| *known == name)?.1,
    };
    Some((Some(meant), name.len() + 2))
}

/// The game's own colours, such as `<lightgrey>`, are written the same way.
fn html_tag(text: &str) -> Swap {
    let tag = enclosed(text, b'>', LONGEST_TAG)?;
    let name = tag.trim_end_matches('/').split(' ').next()?;
    let ends_line = LINE_TAGS.iter().any(|known| known.eq_ignore_ascii_case(name));
    let letters = name.trim_start_matches('/');
    let is_tag = !letters.is_empty() && letters.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_tag.then_some((ends_line.then_some('\n'), tag.len() + 2))
}

fn forum_tag(text: &str) -> Swap {
    let tag = enclosed(text, b']', LONGEST_TAG)?;
    let name = tag.trim_start_matches('/').split('=').next()?;
    FORUM_TAGS.iter().any(|known| known.eq_ignore_ascii_case(name)).then_some((None, tag.len() + 2))
}

/// Markdown writes `\*` for a star, and a text copied out of JSON has `\n` for a new line.
fn escape(text: &str) -> Swap {
    match *text.as_bytes().get(1)? {
        b'n' => Some((Some('\n'), 2)),
        b'u' => Some((char::from_u32(u32::from_str_radix(text.get(2..6)?, 16).ok()?), 6)),
        b'r' => Some((None, 2)),
        byte => byte.is_ascii_punctuation().then_some((Some(char::from(byte)), 2)),
    }
}

fn terminal_colour(text: &str) -> Swap {
    let last = text.bytes().take(LONGEST_COLOUR).position(|byte| byte.is_ascii_alphabetic())?;
    Some((None, last + 1))
}

/// Up to two digits follow, and maybe a comma and two more.
#[expect(clippy::unnecessary_wraps, reason = "every reader of markup gives a `Swap`")]
fn irc_colour(text: &str) -> Swap {
    let digits = |from: usize| text.bytes().skip(from).take(2).take_while(u8::is_ascii_digit).count();
    let end = 1 + digits(1);
    let background = if end > 1 && text[end..].starts_with(',') { digits(end + 1) } else { 0 };
    Some((None, end + background + usize::from(background > 0)))
}
