# Puts SDL's own 64-bit Windows libraries into the course's .sdl\lib folder, and their licences into
# .sdl\licences. An archive that is already in .sdl is not downloaded again.
$ErrorActionPreference = 'Stop'
# Windows PowerShell's progress bar makes a download many times slower.
$ProgressPreference = 'SilentlyContinue'

$releases = @(
    @('SDL2', '2.32.10', 'af347939395a58b365846aaea27391e69f9ec9d4dd650d6ac40802159b418a6e'),
    @('SDL2_image', '2.8.12', '9e14b4166d6c905db18dbe5bbe2288bca17874a0944c70b457cd31b31f0ecf8f'),
    @('SDL2_mixer', '2.8.2', '13d7def40e7e3400c930c0d45df5b14e70c5ca75817232812f24b6e85577b37b'),
    @('SDL2_ttf', '2.24.0', '2dea8ea01e04756ead27e196a681034ed71342562a75b512ea279fcdfde83307')
)

$sdl = Join-Path (Split-Path (Split-Path $PSScriptRoot)) '.sdl'
$unpacked = Join-Path $sdl 'unpacked'
$ready = Join-Path $unpacked 'ready'
if (Test-Path -LiteralPath $unpacked) { Remove-Item -LiteralPath $unpacked -Recurse -Force }
$null = [IO.Directory]::CreateDirectory($ready)
Add-Type -AssemblyName System.IO.Compression.FileSystem

function Copy-Into($files, $folder) {
    $null = [IO.Directory]::CreateDirectory($folder)
    foreach ($file in $files) { $null = $file.CopyTo((Join-Path $folder $file.Name), $true) }
}

foreach ($release in $releases) {
    $name, $version, $checksum = $release
    $file = "$name-devel-$version-VC.zip"
    $archive = Join-Path $sdl $file
    if (-not (Test-Path -LiteralPath $archive)) {
        $project = $name.Replace('SDL2', 'SDL')
        $url = "https://github.com/libsdl-org/$project/releases/download/release-$version/$file"
        Write-Output "+ download $url"
        [IO.File]::WriteAllBytes($archive, (Invoke-WebRequest -UseBasicParsing -Uri $url).Content)
    }
    if ((Get-FileHash -LiteralPath $archive -Algorithm SHA256).Hash -ne $checksum) {
        Write-Output "$archive is damaged, or is not SDL's release. Delete it and try again."
        exit 1
    }
    [IO.Compression.ZipFile]::ExtractToDirectory($archive, $unpacked)
    $files = Get-ChildItem -LiteralPath (Join-Path $unpacked "$name-$version") -Recurse -File
    Copy-Into ($files | Where-Object FullName -Match 'lib.x64.(optional.)?[^\\/]+\.(dll|lib)$') $ready
    Copy-Into ($files | Where-Object Name -Match '^(LICENSE|COPYING)') (Join-Path $sdl "licences/$name")
}

# Last, so that an interrupted run never looks like a finished one.
$lib = Join-Path $sdl 'lib'
if (Test-Path -LiteralPath $lib) { Remove-Item -LiteralPath $lib -Recurse -Force }
[IO.Directory]::Move($ready, $lib)
Remove-Item -LiteralPath $unpacked -Recurse -Force
Write-Output "SDL2 is in $lib"
