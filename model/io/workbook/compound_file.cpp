#include "model/io/workbook/compound_file.h"

#include "model/base/tr.h"
#include "model/io/workbook/workbook.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

#include <QDir>
#include <QtEndian>
#include <libolecf.h>

namespace bayesboard {
namespace {

/// The library reserves memory for as many sectors of the master table as the header claims, even billions.
bool claimsTooManySectors(const QString &path) {
    constexpr int countInHeader = 72;
    QFile file(path);
    const QByteArray count =
        file.open(QIODevice::ReadOnly) ? file.read(countInHeader + 4).mid(countInHeader) : QByteArray();
    return count.size() == 4 && qFromLittleEndian<quint32>(count.constData()) > file.size() / 512;
}

} // namespace

QByteArray workbookStreamOf(const QString &path) {
    libolecf_file_t *file = nullptr;
    libolecf_item_t *root = nullptr;
    libolecf_item_t *stream = nullptr;
    const auto release = qScopeGuard([&] {
        libolecf_item_free(&stream, nullptr);
        libolecf_item_free(&root, nullptr);
        libolecf_file_free(&file, nullptr);
    });
    const auto require = [](bool sound) {
        if (!sound) {
            throw damagedWorkbookError(Tr::tr("it is cut short"));
        }
    };
    // On Windows the library knows only backslashes.
    const QByteArray nativePath =
        QFile::encodeName(QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath()));
    require(!claimsTooManySectors(path) && libolecf_file_initialize(&file, nullptr) == 1 &&
            libolecf_file_open(file, nativePath.constData(), LIBOLECF_OPEN_READ, nullptr) == 1 &&
            libolecf_file_get_root_item(file, &root, nullptr) == 1);
    const auto find = [&](std::string_view name) {
        return libolecf_item_get_sub_item_by_utf8_name(root, reinterpret_cast<const uint8_t *>(name.data()),
                                                       name.size(), &stream, nullptr) == 1;
    };
    if (!find("Workbook") && !find("Book") && !find("WORKBOOK")) {
        throw find("EncryptedPackage")
            ? passwordError()
            : InputError(
                  Tr::tr("This is an Office document, not a workbook. Copy the table in it and paste it."));
    }
    uint32_t size = 0;
    require(libolecf_item_get_size(stream, &size, nullptr) == 1 && size <= QFileInfo(path).size());
    QByteArray bytes;
    bytes.resize(size);
    require(libolecf_stream_read_buffer(stream, reinterpret_cast<uint8_t *>(bytes.data()), size, nullptr) ==
            bytes.size());
    return bytes;
}

} // namespace bayesboard
