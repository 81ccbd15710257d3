#include "model/io/handouts/latex_preamble.h"

#include "model/explain/handout/fitting.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace bayesboard::handout {
namespace {

constexpr auto latexLayout = R"(\usepackage[margin=20mm,top=17mm,footskip=9mm]{geometry}
\usepackage{amsmath,amssymb,array,booktabs,longtable,fancyhdr}
\usepackage[table]{xcolor}
\setlength{\parindent}{0pt}
\setlength{\parskip}{4pt}
\setlength{\emergencystretch}{3em}
\setlength{\LTleft}{0pt}
\setlength{\aboverulesep}{0pt}
\setlength{\belowrulesep}{0pt}
\setlength{\extrarowheight}{1.5pt}
\setlength{\tabcolsep}{8pt}
\setlength{\jot}{5pt}
\AtBeginDocument{\setlength{\abovedisplayskip}{4pt}\setlength{\belowdisplayskip}{4pt}}
\allowdisplaybreaks
\raggedbottom
\makeatletter
\renewcommand{\section}{\@startsection{section}{1}{0pt}{-12pt}{2pt}{\sffamily\bfseries\large}}
\renewcommand{\subsection}{\@startsection{subsection}{2}{0pt}{-6pt}{1pt}{\sffamily\bfseries}}
\makeatother
\pagestyle{fancy}
\fancyhf{}
\renewcommand{\headrulewidth}{0pt}
\fancyfoot[L]{\sffamily\footnotesize\color{quiet}\leftmark}
\fancyfoot[R]{\sffamily\footnotesize\color{quiet}\thepage}
% title, tag, footer
\newcommand{\sheet}[3]{\setcounter{page}{1}\markboth{#3}{}%
  {\sffamily\parbox[b]{.74\linewidth}{\raggedright\LARGE\bfseries#1}\hfill{\large\color{quiet}#2}\par}%
  \vspace{5pt}\hrule height .8pt\vspace{4pt}}
)";

constexpr auto beamerLayout = R"(\usepackage{array,booktabs}
\usefonttheme{professionalfonts}
\setbeamertemplate{navigation symbols}{}
\setbeamercolor{frametitle}{fg=black}
\setbeamercolor{framesubtitle}{fg=quiet}
\setbeamerfont{frametitle}{series=\bfseries}
\setbeamersize{text margin left=6mm,text margin right=6mm}
\setlength{\aboverulesep}{0pt}
\setlength{\belowrulesep}{0pt}
\setlength{\extrarowheight}{1.5pt}
% a box that is no wider than the frame
\newsavebox{\narrowbox}
\newcommand{\narrow}[1]{\sbox{\narrowbox}{#1}%
  \ifdim\wd\narrowbox>\linewidth\resizebox{\linewidth}{!}{\usebox{\narrowbox}}\else\usebox{\narrowbox}\fi}
% a frame's body, no taller than the frame
\newsavebox{\fittedbox}
\newcommand{\fitted}[1]{\sbox{\fittedbox}{\begin{minipage}[b]{\linewidth}\raggedright\setlength{\parskip}{6pt}%
  \setlength{\abovedisplayskip}{0pt}\setlength{\belowdisplayskip}{0pt}#1\end{minipage}}%
  \ifdim\ht\fittedbox>.78\textheight\resizebox{!}{.78\textheight}{\usebox{\fittedbox}}\else\usebox{\fittedbox}\fi}
)";

constexpr auto latexCommands = R"(\definecolor{marked}{HTML}{FFF1BD}
\definecolor{quiet}{HTML}{566070}
% colour, shape, name
\newcommand{\class}[3]{\textcolor{class#1}{$#2$\,#3}}
% width in ems
\newcommand{\blank}[1]{\mathord{\text{\color{quiet}\fboxsep=0pt\framebox[#1em]{\rule[-.95em]{0pt}{2.4em}}}}}
% a table's cell, with room above and below
\newcommand{\tall}[1]{\raisebox{0pt}[\dimexpr\height+2.5pt][\dimexpr\depth+2.5pt]{$\displaystyle#1$}}
% colour, length from 0 to 1, label
\newcommand{\chartbar}[3]{\textcolor{class#1}{\rule[-.2em]{\dimexpr#2\dimexpr20em\relax}{1em}}\enspace#3}
% position from 0 to 1, label
\newcommand{\charttick}[2]{\rlap{\hspace{#1\dimexpr20em\relax}\makebox[0pt]{\footnotesize\color{quiet}#2}}}
)";

/// Sets the first of these fonts that the compiling machine has, since none is on every machine.
/// Each name has a space in it: a missing one without would set TeX trying to generate the font.
QString firstFontFound(const QString &command, const QStringList &fonts, const QString &otherwise) {
    QString tests;
    for (const QString &font : fonts) {
        tests += QString("\\IfFontExistsTF{%1}{%2{%1}}{%\n").arg(font, command);
    }
    return tests + otherwise + QString(fonts.size(), '}') + '\n';
}

QString chineseFontSetup() {
    const QStringList traditional{"Noto Serif CJK TC", "Songti TC", "Microsoft JhengHei"};
    const QStringList simplified{"Noto Serif CJK SC", "Songti SC", "Microsoft YaHei"};
    QStringList fonts = languageTag() == u"zh-Hant" ? traditional + simplified : simplified + traditional;
    fonts << "WenQuanYi Micro Hei";
    // TeX's own Fandol comes last, as it lacks many traditional characters.
    return "\\usepackage[AutoFakeBold=2]{xeCJK}\n"
           "\\newcommand{\\chinesefont}[1]{\\setCJKmainfont{#1}\\setCJKsansfont{#1}}\n" +
           firstFontFound(R"(\chinesefont)", fonts, R"(\chinesefont{FandolSong-Regular.otf})");
}

/// Defines \anyfont{CODE}{TEXT}, which sets the text in the first font that has that character. XeLaTeX would
/// leave a missing one out, and so make ✓ and ✗ the same; the last resort is to print its code.
QString fallbackFontSetup() {
    QString setup = "\\newcommand{\\sparefonts}{}\n\\newcommand{\\sparefont}[1]{\\IfFontExistsTF{#1}{"
                    "\\edef\\sparefonts{\\sparefonts,#1}}{}}\n";
    for (const char *font : {"DejaVu Sans", "Noto Sans Symbols2", "Noto Sans Symbols", "Segoe UI Symbol",
                             "Apple Symbols", "Arial Unicode MS", "Noto Sans Thai", "Noto Sans Devanagari"}) {
        setup += QString("\\sparefont{%1}").arg(font);
    }
    return setup + R"(
\makeatletter
\DeclareRobustCommand{\anyfont}[2]{\text{\@for\spare:=\sparefonts\do{%
\iffontchar\font"#1 \else\ifx\spare\@empty\else\expandafter\fontspec\expandafter{\spare}\fi\fi}%
\iffontchar\font"#1 #2\else\normalfont[U+#1]\fi}}
\makeatother
)";
}

QString unicodeFontSetup(const QList<uint> &characters) {
    constexpr char32_t lastInLatinModern = 0x17f;
    QString setup = "\\usepackage{fontspec}\n";
    if (std::ranges::any_of(characters,
                            [](char32_t each) { return each > lastInLatinModern && !isFullWidth(each); })) {
        setup += firstFontFound(R"(\setmainfont)", {"Noto Serif", "DejaVu Serif", "Times New Roman"}, {}) +
                 firstFontFound(R"(\setsansfont)", {"Noto Sans", "DejaVu Sans", "Segoe UI"}, {}) +
                 fallbackFontSetup();
    }
    return std::ranges::any_of(characters, isFullWidth) ? setup + chineseFontSetup() : setup;
}

} // namespace

QString withFallbackFonts(const QString &body) {
    // A word of one script stays together, so that it is shaped as one.
    static const QRegularExpression rare(
        R"([^\x{0}-\x{52f}\x{1e00}-\x{1fff}](?:(?<=\p{L})(?:[\x{590}-\x{1dff}]|\p{M})++|\p{M}*+))");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : rare.globalMatch(body)) {
        if (const char32_t first = match.captured().toUcs4().first();
            !isFullWidth(first) && QChar::category(first) != QChar::Other_Format) {
            result += body.sliced(done, match.capturedStart() - done) + R"(\anyfont{)" +
                      QString::number(first, 16).toUpper() + "}{" + match.captured().remove(u'\uFE0F') + '}';
            done = match.capturedEnd();
        }
    }
    return result + body.sliced(done);
}

QString latexPreamble(const QString &body, const PageStyle &style, LatexClass kind) {
    const bool isBeamer = kind == LatexClass::Beamer;
    const QList<uint> characters = body.toUcs4();
    const bool isLatin1 = std::ranges::all_of(characters, [](char32_t each) { return each <= 0xff; });
    QString preamble = QString("% !TeX program = %1\n\\documentclass[10pt,%2,fleqn]{%3}\n")
                           .arg(isLatin1 ? "pdflatex" : "xelatex",
                                isBeamer                   ? "aspectratio=169,t,xcolor=table"
                                : style.paper == Paper::A4 ? "a4paper"
                                                           : "letterpaper",
                                isBeamer ? "beamer" : "article");
    preamble +=
        isLatin1 ? "\\usepackage[T1]{fontenc}\n\\usepackage{lmodern}\n" : unicodeFontSetup(characters);
    preamble += QString(isBeamer ? beamerLayout : latexLayout) + latexCommands;
    for (qsizetype i = 0; i < style.classColours.size(); ++i) {
        preamble += QString("\\definecolor{class%1}{HTML}{%2}\n")
                        .arg(QString::number(i), style.classColours[i].name().mid(1).toUpper());
    }
    return preamble;
}

} // namespace bayesboard::handout
