#include "model/io/common/foreign_formats.h"

#include "model/base/input_error.h"
#include "model/base/tr.h"

#include <QRegularExpression>

namespace bayesboard {
namespace {

struct Signature {
    const char *name;
    const char *pattern;
};

/// The name of the first that the text starts with, after any comments. Empty if there is none.
QString formatStarting(const QString &start, std::initializer_list<Signature> signatures) {
    for (const auto &[name, pattern] : signatures) {
        if (start.contains(QRegularExpression(QString(R"(\A(?>\s+|%.*|//.*)*+(?:%1))").arg(pattern)))) {
            return name;
        }
    }
    return {};
}

void refuseTable(const QString &format) {
    if (!format.isEmpty()) {
        //: %1 is a format, such as SPSS
        throw InputError(
            Tr::tr("This is a file in the %1 format, which is not read. Save its table as CSV or .xlsx.")
                .arg(format));
    }
}

} // namespace

void refuseForeignBytes(const QByteArray &start) {
    const QString bytes = QString::fromLatin1(start.left(64));
    if (bytes.startsWith(u"%PDF")) {
        throw InputError(Tr::tr("This is a PDF document, not a table. Copy the table in it and paste it."));
    }
    if (!formatStarting(bytes,
                        {{"compressed", R"(\x1F\x8B|7z\xBC\xAF|\xFD7zX|BZh\d1AY|Rar!\x1A|\x28\xB5\x2F\xFD)"}})
             .isEmpty()) {
        throw InputError(Tr::tr("This file is compressed. Unpack it, then open the table in it."));
    }
    refuseTable(formatStarting(bytes, {{"SPSS", R"(\$FL[23]@)"},
                                       {"Stata", "<stata_dta>"},
                                       {"Parquet", R"(PAR1\x15)"},
                                       {"Arrow", R"(ARROW1\x00)"},
                                       {"SQLite", R"(SQLite format 3\x00)"},
                                       {"R", R"(RD[AX][23]\n)"},
                                       {"MATLAB", R"(MATLAB \d\.\d MAT-file)"},
                                       {"HDF5", R"(\x89HDF)"},
                                       {"NumPy", R"(\x93NUMPY)"},
                                       {"PNG", R"(\x89PNG)"},
                                       {"JPEG", R"(\xFF\xD8\xFF)"}}));
}

void refuseForeignText(const QString &start) {
    if (const QString format =
            formatStarting(start, {{"DSL", R"(net[ \t]+\w+\s*\{)"},
                                   {"DSC", R"(belief\s+network\s+")"},
                                   {"Netica", R"(bnet[ \t]+\w+\s*\{)"},

                                   {"ProbModelXML", R"((<\?xml[^>]*>|\s)*+<ProbModelXML\b)"},
                                   {"UAI", R"((BAYES|MARKOV)\s*\n\s*\d+\s*\n)"},
                                   {"Graphviz", R"((strict\s+)?digraph\b[^\n,;]*\s*\{)"}});
        !format.isEmpty()) {
        //: %1 is a format, such as Netica
        throw InputError(
            Tr::tr("This is a network in the %1 format, which is not read. Save it as BIF or XMLBIF.")
                .arg(format));
    }
    // <NA> is how R prints an unknown.
    if (start.contains(QRegularExpression(
            R"(\A\s*(<\?xml|<!|<html|<table|<(?!NA>)([a-z][\w:-]*)(\s[^<>]*)?>\s*<[a-z!]|\{\\rtf|\\begin\{|\\documentclass|\[\s*[{\[]))",
            QRegularExpression::CaseInsensitiveOption))) {
        throw InputError(
            Tr::tr("This is a web page, XML, JSON, LaTeX or rich text, not a table. Copy the table into "
                   "a spreadsheet and save it as .xlsx or CSV."));
    }
    refuseTable(formatStarting(start, {{"LIBSVM", R"(([-+]?\d+( +\d+:[-+.\deE]+){2,} *\n){2})"}}));
}

} // namespace bayesboard
