//! The `hitdice` command.

mod report;
mod table;

use std::{
    error::Error,
    io::{self, BufRead, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, Subcommand};

/// Exact combat odds for Dungeon Crawl Stone Soup and the Diablo II mod MetalStorm.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Read one JSON query a line, and write one JSON answer a line
    #[command(after_help = r#"Example:
  echo '{"ask":"incoming","defence":{"ac":19,"ev":9},"monster":{"name":"death yak"}}' | hitdice eval

A query that is refused is answered by {"error":"…"}. Blank lines are skipped."#)]
    Eval,
    /// Print what to fear, wear and train, and what killed you, as Markdown
    Report {
        /// A character dump or a morgue file; - reads standard input
        file: PathBuf,
    },
    /// Print an AC × EV table for one monster
    Table(Box<table::Options>),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Eval => eval(),
        Command::Report { file } => report::print(&file),
        Command::Table(options) => table::print(&options),
    };
    match outcome {
        // A reader such as `head` that has seen enough is no failure.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe) =>
        {
            eprintln!("hitdice: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn eval() -> Result<(), Box<dyn Error>> {
    let mut out = io::stdout().lock();
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        let text = String::from_utf8_lossy(&line);
        let query = text.trim_start_matches('\u{feff}').trim();
        if !query.is_empty() {
            let answer = hitdice::answer(query).unwrap_or_else(|refusal| refusal.to_json());
            out.write_all((answer + "\n").as_bytes())?;
        }
    }
    Ok(())
}
