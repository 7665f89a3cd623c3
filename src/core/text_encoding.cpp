#include "core/text_encoding.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>

namespace shoal {

std::string decodeText(std::string bytes) {
    if (bytes.size() > limits::fileBytes) {
        throw Error({.cause = concat("the text is larger than ", limits::fileBytes >> 20, " MiB")});
    }
    const int size = int(bytes.size());
    UErrorCode status = U_ZERO_ERROR;
    int markSize = 0;
    const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), size, &markSize, &status);
    if (!encoding) {
        return bytes;
    }
    const icu::LocalUConverterPointer converter(ucnv_open(encoding, &status));
    // By default ICU would replace invalid bytes and carry on.
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &status);
    std::u16string units(bytes.size(), u'\0');
    const int length = ucnv_toUChars(converter.getAlias(), units.data(), size,
                                     bytes.data() + markSize, size - markSize, &status);
    if (U_FAILURE(status)) {
        throw Error({.line = 1 + int(std::ranges::count(units, u'\n')),
                     .cause = concat("the ", encoding, " text is damaged or cut short")});
    }
    std::string text;
    icu::UnicodeString(/*isTerminated=*/false, units.data(), length).toUTF8String(text);
    return text;
}

} // namespace shoal
