# The checks of doctor.cmd. The status is 1 when something must be mended.
$root = Split-Path (Split-Path $PSScriptRoot)
$env:PATH += [IO.Path]::PathSeparator + (Join-Path $HOME '.cargo/bin')
$script:problems = 0

function Write-Finding($isFine, $fine, $problem, $cure) {
    if ($isFine) { return "ok       $fine" }
    $script:problems += 1
    "PROBLEM  $problem", "         $cure"
}

$manifest = Get-Content -Raw -LiteralPath (Join-Path $root 'Cargo.toml')
$least = [regex]::Match($manifest, 'rust-version = "([\d.]+)"').Groups[1].Value
$about = if (Get-Command rustc -ErrorAction SilentlyContinue) { rustc -vV 2>$null }
$found = [regex]::Match("$about", 'release: ([\d.]+)').Groups[1].Value
Write-Finding ($found -and [version]$found -ge [version]$least) "Rust $found" `
    "Rust $least or later is needed." 'See "Windows" in docs\setup.md, or run: rustup update'

if ($found) {
    $gnu = 'rustup set default-host x86_64-pc-windows-gnu, then: rustup default stable'
    Write-Finding ("$about" -match 'host: x86_64') 'Rust is for x64' `
        'This Rust is not for x64, and the SDL2 libraries are.' "Run: $gnu"

    $scratch = Join-Path ([IO.Path]::GetTempPath()) "arcade-doctor-$PID"
    $null = [IO.Directory]::CreateDirectory($scratch)
    $source = Join-Path $scratch 'probe.rs'
    [IO.File]::WriteAllText($source, 'fn main() {}')
    $null = rustc $source --out-dir $scratch 2>&1
    Write-Finding ($LASTEXITCODE -eq 0) 'Linker' 'Rust cannot link a program.' `
        "Install Visual Studio's C++ build tools. With no administrator, run: $gnu"
    Remove-Item -LiteralPath $scratch -Recurse -Force
}

$sdl = [IO.Path]::Combine($root, $(if ($env:ARCADE_SDL_DIR) { $env:ARCADE_SDL_DIR } else { '.sdl' }))
if (Test-Path -LiteralPath (Join-Path $sdl 'lib')) { $sdl = Join-Path $sdl 'lib' }
$missing = 'SDL2', 'SDL2_image', 'SDL2_mixer', 'SDL2_ttf' |
    ForEach-Object { "$_.dll", "$_.lib" } |
    Where-Object { -not (Test-Path -LiteralPath (Join-Path $sdl $_)) }
Write-Finding (-not $missing) "SDL2 in $sdl" "Missing from ${sdl}: $missing" `
    'Delete .sdl\lib and run scripts\play.cmd, or see "SDL2 by hand" in docs\setup.md.'

if ($script:problems -gt 0) { exit 1 }
'', 'Ready. Start with scripts\play.cmd.'
