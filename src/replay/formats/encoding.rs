//! From a file's bytes to its text.

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

/// The text, with every line ending as `\n`.
pub(super) fn decode(bytes: Vec<u8>) -> String {
    let text = match utf_16(&bytes) {
        Some(encoding) => encoding.decode_with_bom_removal(&bytes).0.into_owned(),
        None => String::from_utf8(bytes).unwrap_or_else(|error| decode_legacy(error.as_bytes())),
    };
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// Without a byte-order mark, UTF-16 shows by the zero beside each ASCII character.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return (encoding != UTF_8).then_some(encoding);
    }
    let head = &bytes[..bytes.len().min(1024)];
    let zeros = |half: usize| head.chunks_exact(2).filter(|pair| pair[half] == 0).count();
    let halves = [(UTF_16LE, zeros(1)), (UTF_16BE, zeros(0))];
    halves.into_iter().find(|&(_, zeros)| zeros * 4 > head.len()).map(|(encoding, _)| encoding)
}

fn decode_legacy(bytes: &[u8]) -> String {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += chunk.invalid().len();
    }
    if good <= bad {
        let encoding = declared(bytes).unwrap_or_else(|| guess(bytes));
        if !encoding.is_single_byte() {
            return encoding.decode_without_bom_handling(bytes).0.into_owned();
        }
    }
    // Collections are joined from files of several encodings, so lines in UTF-8 stay as they are.
    let lines = || bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let legacy: Vec<_> = lines().filter(|line| str::from_utf8(line).is_err()).collect();
    let encoding = declared(bytes).unwrap_or_else(|| guess(&legacy.concat()));
    lines()
        .map(|line| match str::from_utf8(line) {
            Ok(line) => line.into(),
            Err(_) => encoding.decode_without_bom_handling(line).0,
        })
        .collect()
}

/// What SGF's `CA` property says, if that can be true of bytes that are not UTF-8.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).take(4096).position(|window| window == b"CA[")? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|&found| found != UTF_8 && found.is_ascii_compatible())
}

/// Russian words are all high bytes, while an accent stands among ASCII letters.
fn guess(bytes: &[u8]) -> &'static Encoding {
    // а, с, е, х and their capitals, which get typed into moves.
    const TWINS: &[u8] = b"\xe0\xf1\xe5\xf5\xc0\xd1\xc5\xd5";
    if is_chinese(bytes) {
        return GBK;
    }
    let is_high = |byte: &u8| *byte >= 0xc0;
    let (mut cyrillic, mut latin) = (0, 0);
    for word in bytes.split(|byte| !byte.is_ascii_alphanumeric() && !is_high(byte)) {
        let high = word.iter().filter(|byte| is_high(byte)).count();
        let is_move = word.iter().any(u8::is_ascii_digit)
            && word.iter().all(|byte| !is_high(byte) || TWINS.contains(byte));
        if is_move || high > 1 && high * 3 > word.len() * 2 {
            cyrillic += high;
        } else if high < word.len() {
            latin += high;
        }
    }
    if cyrillic > latin { WINDOWS_1251 } else { WINDOWS_1252 }
}

/// GB2312 is pairs of high bytes, and many of them would be rare signs in the other two.
fn is_chinese(bytes: &[u8]) -> bool {
    let runs = || bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
    let is_rare =
        |byte: &u8| (0xa1..0xc0).contains(byte) && !b"\xa8\xab\xb8\xb9\xbb".contains(byte);
    runs().all(|run| run.len() % 2 == 0 && run.iter().all(|&byte| byte > 0xa0))
        && runs().flatten().any(is_rare)
}
