# Reports what would stop the given scripts in Windows PowerShell 5.1, which is what Windows has:
# syntax errors, later syntax, and text that is not ASCII (5.1 reads it in the local code page).
$laterSyntax = 'AndAnd', 'OrOr', 'QuestionMark', 'QuestionQuestion', 'QuestionQuestionEquals',
    'QuestionDot', 'QuestionLBracket'

$findings = foreach ($file in $args) {
    $text = Get-Content -Raw -LiteralPath $file
    $tokens = $errors = $null
    $null = [Management.Automation.Language.Parser]::ParseInput($text, [ref]$tokens, [ref]$errors)
    $errors | ForEach-Object { "${file}:$($_.Extent.StartLineNumber): $($_.Message)" }
    $tokens | Where-Object Kind -In $laterSyntax |
        ForEach-Object { "${file}:$($_.Extent.StartLineNumber): $($_.Text) needs PowerShell 7" }
    if ($text -cmatch '[^\x00-\x7f]') { "${file}: has text that is not ASCII" }
}
$findings
if ($findings) { exit 1 }
