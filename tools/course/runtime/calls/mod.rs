//! Every call that a program can make: the other side of `src/platform/web/calls.rs`.

mod files;
mod media;
mod program;

use super::call::{Call, DONE, NONE, Returned};
use super::ending::{Interruption, senseless};
use super::host::Host;
use anyhow::Result;
use wasmi::{Caller, ExternType, Linker, Module, Val, ValType};

/// What any call costs, besides its bytes.
const FUEL_OF_A_CALL: usize = 2000;

type Handler = fn(&mut Call) -> Returned;

fn handler_of(name: &str) -> Handler {
    match name {
        "take_answer" => program::take_answer,
        "words" => program::words,
        "variable" => program::variable,
        "milliseconds" => program::milliseconds,
        "milliseconds_since_1970" => program::milliseconds_since_1970,
        "sleep" => program::sleep,
        "composed" => program::composed,
        "read_line" => program::read_line,
        "panicked" => program::panicked,
        "exit" => program::exit,

        "read_file" => files::read_file,
        "names_in" => files::names_in,
        "write_file" => files::write_file,
        "remove_file" => files::remove_file,

        "decoding_error" => media::decoding_error,
        "decode_picture" => media::decode_picture,
        "decoded_rows" => media::decoded_rows,
        "encode_png" => media::encode_png,
        "decode_sound" => media::decode_sound,
        "find_font" => media::find_font,
        "installed_fonts" => media::installed_fonts,
        "open_font_file" => media::open_font_file,
        "font_lacks" => media::font_lacks,
        "measure_text" => media::measure_text,
        "draw_text" => media::draw_text,

        // No picture is ready before the game begins, as one is in a page.
        "find_picture" => |_| NONE,
        // A check gives its own seed, shows no printing, and plays no sound.
        "random_seed" | "print" | "tell" | "if_stack_overflows" | "begin_replay" | "set_input"
        | "will_play" | "will_draw" | "play_sound" | "set_music" | "set_volumes" | "set_hushed" => {
            |_| DONE
        }
        // The others are for a window.
        _ => |_| Err(senseless()),
    }
}

/// Gives the module each function that it imports.
pub fn linker_for(module: &Module) -> Result<Linker<Host>> {
    let mut linker = Linker::new(module.engine());
    linker.allow_shadowing(true);
    for import in module.imports() {
        if let ExternType::Func(signature) = import.ty() {
            let handler = handler_of(import.name());
            let function = move |caller: Caller<Host>, arguments: &[Val], results: &mut [Val]| {
                answer(handler, caller, arguments, results)
            };
            linker.func_new(import.module(), import.name(), signature.clone(), function)?;
        }
    }
    Ok(linker)
}

fn answer(
    handler: Handler,
    mut caller: Caller<Host>,
    arguments: &[Val],
    results: &mut [Val],
) -> Result<(), wasmi::Error> {
    let unused_fuel = caller.get_fuel()?;
    caller.data_mut().clock.take_back(unused_fuel);
    let returned = handle(handler, &mut caller, arguments);
    let fuel = caller.data_mut().clock.lend(unused_fuel);
    caller.set_fuel(fuel)?;

    let number = returned.map_err(wasmi::Error::host)?;
    if let Some(result) = results.first_mut() {
        match result.ty() {
            ValType::F64 => *result = Val::from(number),
            ValType::I32 => *result = Val::from(number as i32),
            _ => {}
        }
    }
    Ok(())
}

fn handle(
    handler: Handler,
    caller: &mut Caller<Host>,
    arguments: &[Val],
) -> Result<f64, Interruption> {
    let memory = caller.data().memory.ok_or_else(senseless)?;
    let (memory, host) = memory.data_and_store_mut(caller);
    host.clock.spend(FUEL_OF_A_CALL)?;
    handler(&mut Call {
        host,
        memory,
        arguments,
    })
}
