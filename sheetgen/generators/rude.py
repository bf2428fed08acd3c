"""English words that should not turn up by chance on a child's worksheet."""

import codecs
import re
import unicodedata

# In ROT13, so that nobody has to read them here.
_WORDS = (
    "nany nahf nefr nff onfgneq ovgpu obyybpx obare obbo ohttre ohz ohgg puvax pyvg pbpx pbba penc phz "
    "phag qntb qnza qvpx qvxr qvyqb qlxr snt snaal sneg spx shp shx tbbx uryy uvgyre ubzb ubeal wnc wvmm "
    "xvxr xxx xabo xhag zvatr anxrq anmv arteb avt avccyr abapr ahqr betnfz betl cnxv cravf crei cvzc "
    "cvff cbb cbea cevpx chor chffl encr encvfg ergneq fpebg frzra frk funt fung fuvg fynt fyhg fzhg fbq "
    "fcrez fcvp fcnm fchax fhpx gvg gbffre gheq gjng intvan jnax juber jvyyl jbt jbc jgs "
)
_ANY = re.compile("|".join(codecs.decode(_WORDS, "rot13").split()))


def spells_rude(text: str) -> bool:
    """Return whether a rude word shows anywhere inside `text`, whatever its accents and capitals."""
    plain = unicodedata.normalize("NFD", text.casefold()).encode("ascii", "ignore").decode()
    return _ANY.search(plain) is not None
