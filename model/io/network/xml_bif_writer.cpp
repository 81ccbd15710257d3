#include "model/io/network/network_file.h"
#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace bayesboard {

QString xmlBifText(const WrittenNetwork &network) {
    static const QRegularExpression notXml(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    QString text = R"(<?xml version="1.0" encoding="UTF-8"?>)";
    QXmlStreamWriter xml(&text);
    const auto write = [&](const QString &element, QString content) {
        xml.writeTextElement(element, content.replace(notXml, "\uFFFD"));
    };
    xml.setAutoFormatting(true);
    xml.writeStartElement("BIF");
    xml.writeAttribute("VERSION", "0.3");
    xml.writeStartElement("NETWORK");
    write("NAME", network.title);
    for (const Variable &variable : network.variables) {
        xml.writeStartElement("VARIABLE");
        xml.writeAttribute("TYPE", "nature");
        write("NAME", variable.name);
        for (const QString &state : variable.states) {
            write("OUTCOME", state);
        }
        xml.writeEndElement();
    }
    for (int index = 0; index < network.variables.size(); ++index) {
        xml.writeStartElement("DEFINITION");
        write("FOR", network.variables[index].name);
        for (const int parent : network.variables[index].parents) {
            write("GIVEN", network.variables[parent].name);
        }
        QStringList numbers;
        for (const QStringList &row : network.decimals[index]) {
            numbers << row;
        }
        write("TABLE", numbers.join(' '));
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return text;
}

} // namespace bayesboard
