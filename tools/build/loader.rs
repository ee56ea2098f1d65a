//! Stands in for SDL's import libraries on 64-bit Windows; `dlls.rs` compiles it, and says why.
//! It is linked after Rust's own libraries, so it calls nothing but Windows.
#![no_std]

use core::ffi::{CStr, c_char, c_void};
use core::ptr::null_mut;

type Handle = *mut c_void;

const DLLS: [&CStr; 4] = [
    c"SDL2.dll",
    c"SDL2_image.dll",
    c"SDL2_mixer.dll",
    c"SDL2_ttf.dll",
];
/// Where the DLLs were when the program was built.
const FOLDER: &[u16] = include!("folder.rs");

const MISSING: &str = "error: this game cannot find SDL2's DLLs. Copy every DLL from the course's \
    .sdl\\lib folder into the folder that holds the game. After `cargo install`, that is \
    %USERPROFILE%\\.cargo\\bin. If the game came in a ZIP, unpack all of the ZIP first.\n";
const WRONG_WIDTH: &str = "error: one of SDL2's DLLs is a 32-bit one, or is damaged. Use the DLLs \
    from the lib\\x64 folder of SDL's archives. scripts\\doctor.cmd names the file.\n";
const BLOCKED: &str = "error: Windows did not let this game load SDL2's DLLs. A virus scanner, \
    Smart App Control or a school's policy may block them. scripts\\doctor.cmd says more.\n";
const TOO_OLD: &str = "error: this game found older SDL2 DLLs than it was built with. Copy every \
    DLL from the course's .sdl\\lib folder into the folder that holds the game.\n";
const PAUSE: &str = "Press Enter to close this window.\n";

const ERROR_MOD_NOT_FOUND: u32 = 126;
const ERROR_BAD_EXE_FORMAT: u32 = 193;
const STANDARD_INPUT: i32 = -10;
const STANDARD_ERROR: i32 = -12;

unsafe extern "system" {
    safe fn ExitProcess(status: u32) -> !;
    safe fn GetLastError() -> u32;
    safe fn GetStdHandle(which: i32) -> Handle;
    fn GetConsoleProcessList(ids: *mut u32, room: u32) -> u32;
    fn GetProcAddress(dll: Handle, name: *const c_char) -> Handle;
    fn LoadLibraryA(name: *const c_char) -> Handle;
    fn ReadConsoleA(from: Handle, to: *mut u8, room: u32, read: *mut u32, how: Handle) -> i32;
    fn SetDllDirectoryW(folder: *const u16) -> i32;
    fn WriteFile(to: Handle, text: *const u8, size: u32, sent: *mut u32, how: Handle) -> i32;
}

// Each function jumps through a slot, which is followed by its name. At first the slot leads to
// `first_call`, which keeps the registers that hold arguments, fills the slot, and goes on.
core::arch::global_asm!(
    r#"
.macro sdl_function name
    .text
    .globl \name
\name:
    jmp qword ptr [rip + __imp_\name]
.Lfirst_\name:
    lea rax, [rip + __imp_\name]
    jmp arcade_first_call
    .data
    .balign 8
    .globl __imp_\name
__imp_\name:
    .quad .Lfirst_\name
    .asciz "\name"
.endm

    .text
    .seh_proc arcade_first_call
arcade_first_call:
    sub rsp, 152
    .seh_stackalloc 152
    .seh_endprologue
    movups [rsp + 32], xmm0
    movups [rsp + 48], xmm1
    movups [rsp + 64], xmm2
    movups [rsp + 80], xmm3
    mov [rsp + 96], rcx
    mov [rsp + 104], rdx
    mov [rsp + 112], r8
    mov [rsp + 120], r9
    mov [rsp + 128], rax
    lea rcx, [rax + 8]
    call {find}
    mov rcx, [rsp + 128]
    mov [rcx], rax
    movups xmm0, [rsp + 32]
    movups xmm1, [rsp + 48]
    movups xmm2, [rsp + 64]
    movups xmm3, [rsp + 80]
    mov rcx, [rsp + 96]
    mov rdx, [rsp + 104]
    mov r8, [rsp + 112]
    mov r9, [rsp + 120]
    add rsp, 152
    jmp rax
    .seh_endproc
"#,
    include_str!("functions.s"),
    ".text",
    find = sym find,
);

/// The address of one of SDL's functions. `name` ends with a zero.
unsafe extern "system" fn find(name: *const c_char) -> Handle {
    // SAFETY: each text ends with a zero, and no DLL is ever unloaded.
    unsafe {
        // Windows now looks beside the program, then here, then on the PATH. So does SDL, when it
        // opens a decoder.
        SetDllDirectoryW(FOLDER.as_ptr());
        for dll in DLLS {
            let dll = LoadLibraryA(dll.as_ptr());
            if dll.is_null() {
                give_up(match GetLastError() {
                    ERROR_MOD_NOT_FOUND => MISSING,
                    ERROR_BAD_EXE_FORMAT => WRONG_WIDTH,
                    _ => BLOCKED,
                });
            }
            let function = GetProcAddress(dll, name);
            if !function.is_null() {
                return function;
            }
        }
    }
    give_up(TOO_OLD)
}

fn give_up(message: &str) -> ! {
    tell(message);
    let mut process_id = 0;
    let mut key = 0;
    let mut keys_read = 0;
    // SAFETY: each pointer has room for the one value that is asked for.
    unsafe {
        // After a double click the game has a console of its own, which would close unread.
        if GetConsoleProcessList(&mut process_id, 1) == 1 {
            tell(PAUSE);
            let keyboard = GetStdHandle(STANDARD_INPUT);
            ReadConsoleA(keyboard, &mut key, 1, &mut keys_read, null_mut());
        }
    }
    ExitProcess(1)
}

fn tell(text: &str) {
    let errors = GetStdHandle(STANDARD_ERROR);
    let size = text.len() as u32;
    // SAFETY: the text has that size.
    unsafe { WriteFile(errors, text.as_ptr(), size, &mut 0, null_mut()) };
}
