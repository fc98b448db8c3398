//! Why a query has no answer.

/// One sentence that names the field or name at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    message: String,
    too_slow: bool,
}

pub type Result<T, E = Refusal> = std::result::Result<T, E>;

impl Refusal {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), too_slow: false }
    }

    pub(crate) fn too_slow(reduce: &str) -> Self {
        Self { message: format!("That would take too long to work out: reduce {reduce}."), too_slow: true }
    }

    /// The refusal as an answer: `{"error":"…"}`.
    #[must_use]
    pub fn to_json(&self) -> String {
        serde_json::json!({ "error": self.message }).to_string()
    }

    /// Whether the query was sound, and only asked for too much work.
    #[must_use]
    pub fn is_too_slow(&self) -> bool {
        self.too_slow
    }
}

/// Returns a `Refusal`, with `format!`'s arguments.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::refusal::Refusal::new(format!($($message)*)))
    };
}
pub(crate) use refuse;
