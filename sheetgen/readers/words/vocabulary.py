"""The words that headings are made of, in English, Spanish, French and German.

They are spelt in lower case and without accents. A plural in -s, -es, -n or -en need not be listed.
"""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ROLES = {
    role: _words(words)
    for role, words in {
        # These head the entries of a word list.
        "word": "word wordlist spelling vocabulary vocab keyword headword lemma palabra vocabulario vocablo"
        " mot vocabulaire wort worter vokabel wortschatz stichwort begriff",
        "term": "term entry entries phrase prompt item expression front termino frase expresion terme recto"
        " ausdruck eintrag vorderseite",
        "answer": "answer solution respuesta solucion reponse antwort losung",
        "language": "english spanish french german italian portuguese dutch latin welsh irish polish russian"
        " greek chinese japanese arabic ingles espanol castellano frances aleman italiano portugues anglais"
        " espagnol francais allemand italien portugais englisch spanisch franzosisch deutsch italienisch"
        " portugiesisch latein",
        # These head people.
        "name": "name fullname nombre nom llamas appelles appelez heisst heissen who",
        "first": "firstname forename givenname fname prenom vorname rufname",
        "last": "surname lastname familyname lname apellido nachname familienname zuname",
        "middle": "middlename",
        "nickname": "nickname apodo surnom spitzname",
        "person": "guest guestlist player pupil student child children kid learner resident attendee"
        " participant entrant member person people invitee employee camper alumno alumna alumnado estudiante"
        " invitado invitada jugador jugadora participante asistente persona nino nina miembro residente eleve"
        " etudiant etudiante invite invitee joueur joueuse enfant personne membre schuler schulerin"
        " schulerinnen gast gaste spieler spielerin teilnehmer teilnehmerin teilnehmende kind kinder mitglied"
        " mitglieder bewohner",
        "team": "team equipo equipe mannschaft",
        # These head what stands beside an entry.
        "hint": "hint clue pista indice hinweis tipp",
        "definition": "definition meaning description definicion significado descripcion sens signification"
        " bedeutung erklarung beschreibung",
        "translation": "translation back traduccion traduction verso ubersetzung ruckseite",
        "question": "question pregunta frage",
        "level": "level difficulty ability nivel dificultad niveau difficulte stufe schwierigkeit",
        "size": "size tamano taille grosse",
        "attending": "rsvp attend attending attendance coming confirmed going asiste asistira asistiras"
        " asistencia vienes vendras confirmado presence present viens venez viendrez participerez zusage"
        " kommst kommt kommen teilnahme teil",
        "code": "# id no nr num number code upn email mail phone mobile telephone username login timestamp"
        " address postcode dob birth birthday count qty quantity total numero codigo correo telefono"
        " direccion marca nacimiento matricula dni courriel adresse horodateur horodatage identifiant"
        " naissance nummer telefon zeitstempel geburtsdatum anzahl benutzername",
        "group": "class form reg grade year group house table room category type topic theme unit week lesson"
        " chapter tag deck set homeroom section clase curso grupo mesa categoria tipo tema unidad semana"
        " leccion classe groupe categorie semaine lecon unite klasse gruppe tisch kategorie thema lektion"
        " woche",
        "detail": "example sentence note comment date time age gender sex status role score point pos speech"
        " article plural pronunciation frequency meal diet dietary allergy allergies title ejemplo oracion"
        " nota comentario fecha edad sexo genero puntos exemple remarque commentaire sexe genre nature"
        " civilite beispiel beispielsatz satz notiz bemerkung datum alter geschlecht punkte wortart artikel"
        " anrede",
        # A name that one of these owns is not that of a row's own person.
        "other": "parent guardian mother father carer teacher tutor emergency contact school company user"
        " file event course partner spouse plus host padre madre profesor profesora colegio centro usuario"
        " acompanante pere mere responsable professeur enseignant ecole utilisateur eltern mutter vater"
        " lehrer lehrerin lehrkraft schule firma begleitung",
    }.items()
}

FIRST = _words("first given christian vor pila")
LAST = _words("last family famille")
FULL = _words("full complete completo complet vollstandiger voller")
PREFERRED = _words("preferred chosen known preferido usage usuel")
LIST = _words("list lists lista liste listado roster register")
ARTICLES = _words("the a an to el la los las un una le les l une der die das ein eine")
FILLERS = _words(
    "of s and or your my our what is please enter legal official middle initial part sight key target new"
    " this as e de del y o tu su mis primer segundo paterno materno cual es como te du des d et ou votre ton"
    " vos quel est und oder dein ihr meine von wie ist in innen"
).union(FIRST, LAST, FULL, PREFERRED, LIST, ARTICLES)

NO = _words(
    "no n non nein false declined decline declines regrets regretfully sorry not cannot can't cancelled"
    " absent absente abgesagt absage leider"
)
YES = _words("yes y si oui ja true x maybe accepted vielleicht quizas")
TOTALS = frozenset(["total", "totals", "grand total", "totaux", "total general", "summe", "gesamt"])
PLAIN_HEADINGS = _words("word words palabra palabras mot mots wort worter vokabel vokabeln")
KINDS = _words(
    "noun verb adjective adverb sustantivo verbo adjetivo nom verbe adjectif nomen substantiv adjektiv"
    " adult child adulto nino adulte enfant erwachsener kind n v adj adv m f male female"
    " mr mrs ms miss dr sr sra mme mlle herr frau der die das el la los las le les un une"
)
"""Values that sort entries into kinds, and are seldom entries themselves."""
