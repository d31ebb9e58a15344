use crate::play::Record;
use crate::replay::formats::date;
use crate::replay::formats::sheet::name;
use crate::rules::{BySide, Move, Outcome, Position, Reason, Side, Square};

const COLOURS: BySide<&str> = BySide(["B", "W"]);

/// The stones of a position, in playing order.
pub fn stones(position: &Position) -> Vec<Square> {
    position.to_string().split(' ').filter_map(Square::parse).collect()
}

pub fn write(record: &Record) -> String {
    let start = record.history().start();
    let letters = |point: Square| {
        let [column, row] =
            [point.file, start.size() - 1 - point.rank].map(|n| char::from(b'a' + n));
        format!("[{column}{row}]")
    };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{}]RU[{}]\n", start.size(), start.variant());
    for side in Side::BOTH {
        text += &format!("P{}[{}]", COLOURS[side], escape(&name(record, side)));
    }
    text.extend(date::known(record.header().started).map(|day| day.format("DT[%F]").to_string()));
    text.extend(record.outcome().map(|outcome| format!("RE[{}]", result(outcome))));
    for side in Side::BOTH {
        let own = stones(start).into_iter().skip(side as usize).step_by(2);
        let points: String = own.map(letters).collect();
        if !points.is_empty() {
            text += &format!("A{}{points}", COLOURS[side]);
        }
    }
    // A node can have one comment, so any more get nodes of their own.
    let comments = |plies| {
        let each = record.comments(plies).into_iter().map(|text| format!("C[{}]", escape(text)));
        each.collect::<Vec<_>>().join(";")
    };
    text += &comments(0);
    for (ply, (position, mv)) in record.history().plies().enumerate() {
        if let Move::Place(point) = mv {
            let gap = if ply % 12 == 0 { "\n" } else { "" };
            let colour = COLOURS[position.turn()];
            text += &format!("{gap};{colour}{}{}", letters(*point), comments(ply + 1));
        }
    }
    text + ")\n"
}

fn result(outcome: Outcome) -> String {
    let how = match outcome.reason {
        Reason::Resignation => "R",
        Reason::Time => "T",
        Reason::Forfeit => "F",
        // SGF has no form of its own for it.
        Reason::DoubleForfeit => return "0-0".into(),
        _ => "",
    };
    outcome.winner.map_or("0".into(), |side| format!("{}+{how}", COLOURS[side]))
}

/// Control characters would make the file look like something other than text.
fn escape(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
        .replace('\\', "\\\\")
        .replace(']', "\\]")
}
