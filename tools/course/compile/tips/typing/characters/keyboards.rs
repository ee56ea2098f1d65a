//! Which keys were pressed, if a name was typed with the keyboard set to another language.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The keys of each first sound, vowel and last sound of a Korean syllable, in Unicode's order.
const KOREAN_FIRSTS: &str = "r,R,s,e,E,f,a,q,Q,t,T,d,w,W,c,z,x,v,g";
const KOREAN_VOWELS: &str = "k,o,i,O,j,p,u,P,h,hk,ho,hl,y,n,nj,np,nl,b,m,ml,l";
const KOREAN_LASTS: &str = "r,R,rt,s,sw,sg,e,f,fr,fa,fq,ft,fx,fv,fg,a,q,qt,t,T,d,w,c,z,x,v,g";
/// The same for the consonants that stand alone.
const KOREAN_CONSONANTS: &str =
    "r,R,rt,s,sw,sg,e,E,f,fr,fa,fq,ft,fx,fv,fg,a,q,Q,qt,t,T,d,w,W,c,z,x,v,g";
/// The letters on the keys A to Z.
const RUSSIAN: &str = "фисвуапршолдьтщзйкыегмцчня";
/// Each tone of Vietnamese, and its key in Telex.
const TONES: [(char, char); 5] = [
    ('\u{301}', 's'),
    ('\u{300}', 'f'),
    ('\u{309}', 'r'),
    ('\u{303}', 'x'),
    ('\u{323}', 'j'),
];

pub fn korean(name: &str) -> Option<String> {
    let mut keys = String::new();
    for letter in name.nfd() {
        let (first, list) = match letter {
            '\u{1100}'..='\u{1112}' => (0x1100, KOREAN_FIRSTS),
            '\u{1161}'..='\u{1175}' => (0x1161, KOREAN_VOWELS),
            '\u{11a8}'..='\u{11c2}' => (0x11a8, KOREAN_LASTS),
            '\u{3131}'..='\u{314e}' => (0x3131, KOREAN_CONSONANTS),
            '\u{314f}'..='\u{3163}' => (0x314f, KOREAN_VOWELS),
            _ if letter.is_ascii() => {
                keys.push(letter);
                continue;
            }
            _ => return None,
        };
        keys += list.split(',').nth(letter as usize - first)?;
    }
    Some(keys)
}

pub fn russian(name: &str) -> Option<String> {
    let key_of = |letter: char| {
        if letter.is_ascii() {
            return Some(letter);
        }
        let small = letter.to_lowercase().next()?;
        let (_, key) = RUSSIAN
            .chars()
            .zip('a'..='z')
            .find(|(each, _)| *each == small)?;
        Some(if letter == small {
            key
        } else {
            key.to_ascii_uppercase()
        })
    };
    name.chars().map(key_of).collect()
}

pub fn without_accents(name: &str) -> Option<String> {
    let plain: String = name
        .nfd()
        .filter(|&letter| !is_combining_mark(letter))
        .collect();
    plain.is_ascii().then_some(plain)
}

/// The likely orders of the keys. Telex lets the key of a mark come at any later place in the word.
pub fn telex(name: &str) -> Vec<String> {
    // The key W alone makes a whole letter.
    let name: String = name.nfc().collect();
    let name = name.replace('ư', "w").replace('Ư', "W");
    let name = name.replace('đ', "dd").replace('Đ', "DD");
    let mut tone_at_once = String::new();
    let mut tone_last = String::new();
    let mut tones = String::new();
    let mut vowel = ' ';
    for letter in name.nfd() {
        let tone = TONES.iter().find(|(mark, _)| *mark == letter);
        let mut key = match (letter, tone) {
            (_, Some((_, key))) => *key,
            ('\u{302}', _) => vowel,
            ('\u{306}' | '\u{31b}', _) => 'w',
            _ if letter.is_ascii() => {
                vowel = letter;
                letter
            }
            _ => return Vec::new(),
        };
        if !name.contains(char::is_lowercase) {
            key.make_ascii_uppercase();
        }
        tone_at_once.push(key);
        match tone {
            Some(_) => tones.push(key),
            None => tone_last.push(key),
        }
    }
    let mut orders = vec![tone_at_once, tone_last + &tones];
    orders.dedup();
    orders
}

/// Has it a letter that French, Spanish and Portuguese have not?
pub fn is_surely_vietnamese(name: &str) -> bool {
    let mut letters = name.nfc();
    letters.any(|letter| matches!(letter, '\u{1ea0}'..='\u{1ef9}' | 'ơ' | 'Ơ' | 'ư' | 'Ư'))
}
