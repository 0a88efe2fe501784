//! The numbers of a list's items, as digits, letters or Roman numerals.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    Digits,
    TwoDigits,
    Ordinal,
    Letters { is_upper: bool },
    Roman { is_upper: bool },
}

impl Numbering {
    /// `name` is a `numFmt` of Word, or the `type` of an HTML list. One that is not known gives digits.
    pub fn named(name: &str) -> Numbering {
        match name {
            "decimalZero" => Numbering::TwoDigits,
            "ordinal" => Numbering::Ordinal,
            "lowerLetter" | "a" => Numbering::Letters { is_upper: false },
            "upperLetter" | "A" => Numbering::Letters { is_upper: true },
            "lowerRoman" | "i" => Numbering::Roman { is_upper: false },
            "upperRoman" | "I" => Numbering::Roman { is_upper: true },
            _ => Numbering::Digits,
        }
    }
}

pub fn label(numbering: Numbering, number: u32) -> String {
    let in_case = |text: String, is_upper: bool| if is_upper { text.to_uppercase() } else { text };
    match numbering {
        Numbering::TwoDigits => format!("{number:02}"),
        Numbering::Ordinal => match number % 10 {
            last @ 1..=3 if number % 100 / 10 != 1 => format!("{number}{}", ["st", "nd", "rd"][last as usize - 1]),
            _ => format!("{number}th"),
        },
        // After "z", Word goes on with "aa" and "bb".
        Numbering::Letters { is_upper } if (1..=130).contains(&number) => {
            let letter = char::from(b'a' + ((number - 1) % 26) as u8);
            in_case(letter.to_string().repeat(number.div_ceil(26) as usize), is_upper)
        }
        Numbering::Roman { is_upper } if (1..400).contains(&number) => {
            const TENS: [&str; 10] = ["", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"];
            const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
            let number = number as usize;
            in_case("c".repeat(number / 100) + TENS[number / 10 % 10] + UNITS[number % 10], is_upper)
        }
        _ => number.to_string(),
    }
}
