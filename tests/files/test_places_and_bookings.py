"""Saved places and confirmations, in the shapes that their makers publish. Every fixture is synthetic."""

import datetime
import io
import json
import zipfile
from email.message import EmailMessage

import pytest

from tools.domain.base import TripError
from tools.domain.money import Money
from tools.files.plan import Upload, material_of, read_uploads
from tools.files.transcript import Entry, Transcript

TODAY = datetime.date(2027, 1, 15)
PINS = [("Louvre", 48.8606, 2.3376), ("Chez Odile", 48.8531, 2.3691)]
KML = '<kml xmlns="http://www.opengis.net/kml/2.2"><Document><Folder><name>Ideas</name>{}</Folder></Document></kml>'.format(
    "".join(
        f"<Placemark><name><![CDATA[{name}]]></name>"
        f"<Point><coordinates>\n {lon},{lat},0\n</coordinates></Point></Placemark>"
        for name, lat, lon in PINS
    )
)


def read(data, name="", transcript=None):
    return read_uploads([Upload(data, name, transcript)], TODAY)


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def features(properties):
    pins = [{"geometry": {"coordinates": [lon, lat]}, "properties": properties(name)} for name, lat, lon in PINS]
    return json.dumps({"type": "FeatureCollection", "features": pins})


@pytest.mark.parametrize(
    "data",
    [
        KML,
        KML.encode("utf-16"),
        zipped({"doc.kml": KML, "images/icon-1.png": b"\x89PNG"}),
        features(lambda name: {"location": {"name": name, "address": "Paris"}}),
        zipped({"Takeout/Maps/Saved Places.json": features(lambda name: {"Location": {"Business Name": name}})}),
        "Name,Latitude,Longitude\nLouvre,48.8606,2.3376\nChez Odile,48.8531,2.3691",
        "https://www.google.com/maps/place/Louvre/@48.86,2.33,17z/data=!3m1!4b1!8m2!3d48.8606!4d2.3376\n"
        "https://maps.apple.com/?ll=48.8531,2.3691&q=Chez%20Odile",
        "- [Louvre](https://www.openstreetmap.org/?mlat=48.8606&mlon=2.3376)\nChez Odile\ngeo:48.8531,2.3691",
    ],
    ids=["kml", "utf-16", "kmz", "takeout", "old takeout", "csv", "links", "named links"],
)
def test_saved_places_keep_their_names_and_positions(data):
    written = read(data)
    assert written.kind == "places"
    assert [(place.name, place.point.lat, place.point.lon) for place in written.saved] == PINS
    assert material_of(Upload(data)) is None


def test_a_takeout_list_has_names_and_notes_but_no_positions():
    text = "Title,Note,URL,Tags,Comment\n,,,,\nLouvre,go early,https://www.google.com/maps/place/Louvre/data=!4m2!3m1!1s0x47e6:0xb975,,"
    (place,) = read(text.encode(), "Paris.csv").saved
    assert (place.name, place.note, place.point, place.group) == ("Louvre", "go early", None, "Paris")


def test_takeouts_zero_position_gives_way_to_the_one_in_its_link():
    pin = {
        "geometry": {"coordinates": [0, 0]},
        "properties": {"google_maps_url": "http://maps.google.com/?q=48.85,2.36"},
    }
    (place,) = read(json.dumps({"type": "FeatureCollection", "features": [pin]})).saved
    assert (place.point.lat, place.point.lon) == (48.85, 2.36)


def test_a_pasted_list_is_cut_into_names_and_a_short_link_is_named():
    written = read("Paris:\n1. Louvre - go early\n2. Orsay (Thursday late)\n3. Panthéon\n\nhttps://maps.app.goo.gl/x1")
    assert [(place.name, place.group) for place in written.saved] == [
        (n, "Paris") for n in ("Louvre", "Orsay", "Panthéon")
    ]
    assert written.unused == [("link", "https://maps.app.goo.gl/x1")]


def test_links_under_the_date_of_their_export_are_still_a_list():
    written = read("# Exported: 2026-04-24\nhttps://maps.apple.com/?ll=48.8531,2.3691&q=Chez%20Odile")
    assert [place.name for place in written.saved] == ["Chez Odile"]


def flight(passenger):
    return {
        "@type": "FlightReservation",
        "reservationNumber": "XK29PQ",
        "underName": {"name": passenger},
        "reservationFor": {
            "flightNumber": "548",
            "airline": {"iataCode": "BA"},
            "departureAirport": {"iataCode": "LHR"},
            "arrivalAirport": {"iataCode": "FCO"},
            "departureTime": "2027-05-11T08:00:00+01:00",
            "arrivalTime": "2027-05-11T09:35:00Z",
        },
    }


def mail(html, **attachments):
    message = EmailMessage()
    message["Subject"] = "Your booking"
    message.set_content("See the HTML.")
    message.add_alternative(html, subtype="html", cte="quoted-printable")
    for name, text in attachments.items():
        message.add_attachment(text.encode(), maintype="application", subtype="octet-stream", filename=f"{name}.ics")
    return message.as_bytes().replace(b"\n", b"\r\n")


def test_a_flight_in_an_email_comes_once_in_local_times_with_its_party():
    written = read(mail(f'<script type="application/ld+json">{json.dumps([flight("A"), flight("B")])}</script>'))
    ((line,),) = (day.lines for day in written.days)
    assert (written.kind, written.travellers, str(written.days[0].date)) == ("bookings", 2, "2027-05-11")
    assert (line.start, line.end, line.reference, line.is_booked) == (480, 695, "XK29PQ", True)
    assert (line.leg.departure_city, line.leg.arrival_city, line.leg.number) == ("London, GB", "Rome, IT", "BA548")


@pytest.mark.parametrize(
    "departure", ["2027-05-11T12:30:00+05:30", "2027-05-11T03:00:00-04:00", "2027-05-11T08:00:00+00:00"]
)
def test_a_flight_is_on_its_airports_clock_whatever_offset_the_sender_used(departure):
    booking = flight("A")
    booking["reservationFor"]["departureTime"] = departure
    assert read(json.dumps(booking)).days[0].lines[0].start == 480


@pytest.mark.parametrize("opening", [b"\xef\xbb\xbf", b"From - Mon Jan 11 10:00:00 2027\r\n"])
def test_an_email_saved_by_an_editor_or_from_a_mailbox(opening):
    written = read(opening + mail(f'<script type="application/ld+json">{json.dumps(flight("A"))}</script>'))
    assert written.days[0].lines[0].reference == "XK29PQ"


@pytest.mark.parametrize("end", [b"\r", b"\n", b"\r\r\n"])
def test_an_email_with_other_line_ends(end):
    saved = mail(f'<script type="application/ld+json">{json.dumps(flight("A"))}</script>').replace(b"\r\n", end)
    for upload in (saved, saved.decode()):
        ((line,),) = (day.lines for day in read(upload).days)
        assert (line.leg.number, line.start, line.reference) == ("BA548", 480, "XK29PQ")


def test_an_email_whose_headers_end_in_a_space():
    saved = mail(f'<script type="application/ld+json">{json.dumps(flight("A"))}</script>')
    assert read(saved.replace(b"quoted-printable", b"quoted-printable ")).days[0].lines[0].reference == "XK29PQ"


@pytest.mark.parametrize(
    ("label", "encoding", "name"),
    [
        ("gb2312", "gbk", "頤和園"),
        ("big5", "cp950", "恒春"),
        ("iso-8859-1", "cp1252", "Cœur"),
        ("us-ascii", "utf-8", "Musée"),
    ],
)
def test_an_email_that_names_a_narrower_encoding_than_it_uses(label, encoding, name):
    message = f"MIME-Version: 1.0\nContent-Type: text/plain; charset={label}\n\n2027-05-12\n- {name}"
    assert read(message.encode(encoding)).days[0].lines[0].text == name


def test_a_takeout_list_in_any_language():
    text = "タイトル,メモ,URL,コメント\n浅草寺,,https://www.google.com/maps/place/Senso-ji/data=!4m2,"
    assert [place.name for place in read(text).saved] == ["浅草寺"]


@pytest.mark.parametrize("pasted", ["**{}**", "<b>{}</b>&nbsp;", "\x1b[32m{}\x1b[0m", "{}\0"])
def test_markup_left_in_a_name_is_dropped(pasted):
    written = read(features(lambda name: {"name": pasted.format(name)}))
    assert [place.name for place in written.saved] == ["Louvre", "Chez Odile"]


def test_a_hotel_in_microdata():
    html = """<div itemscope itemtype="http://schema.org/LodgingReservation">
      <meta itemprop="reservationId" content="77">
      <div itemprop="reservationFor" itemscope itemtype="http://schema.org/LodgingBusiness">
        <b itemprop="name">Casa Lia</b>
        <p itemprop="address" itemscope><meta itemprop="addressLocality" content="Rome"></p></div>
      <meta itemprop="checkinTime" content="2027-05-11T15:00:00+02:00">
      <meta itemprop="checkoutTime" content="2027-05-14">
      <meta itemprop="totalPrice" content="420.00"><meta itemprop="priceCurrency" content="EUR"></div>"""
    (day,) = read(html).days
    (bed,) = day.lines
    assert (day.city, bed.text, bed.role, bed.nights, bed.paid) == ("Rome", "Casa Lia", "bed", 3, Money.of(420, "EUR"))


def test_a_cancelled_booking_is_not_taken_for_one():
    with pytest.raises(TripError, match="all_cancelled"):
        read(json.dumps(flight("A") | {"reservationStatus": "http://schema.org/ReservationCancelled"}))


def calendar(*events):
    return "\r\n".join(
        ["BEGIN:VCALENDAR", *(f"BEGIN:VEVENT\r\n{one}\r\nEND:VEVENT" for one in events), "END:VCALENDAR"]
    )


def test_an_attached_calendars_flight_is_read_in_each_airports_zone():
    event = (
        "SUMMARY:Flight BA548 LHR-FCO\r\nDTSTART:20270511T070000Z\r\nDTEND:20270511T093500Z\r\nDESCRIPTION:PNR: XK29PQ"
    )
    written = read(mail("<p>Attached.</p>", flight=calendar(event)))
    (line,) = written.days[0].lines
    assert (written.kind, line.role, line.start, line.end, line.reference) == (
        "bookings",
        "journey",
        480,
        695,
        "XK29PQ",
    )


def test_a_calendars_other_events_are_named_as_unused():
    events = ["SUMMARY:Louvre\r\nDTSTART:20270512T100000", "SUMMARY:Orsay\r\nDTSTART:20270513T100000"]
    events += [
        "SUMMARY:Dentist\r\nDTSTART:20270201T100000",
        "SUMMARY:Gym\r\nDTSTART:20270512T070000\r\nRRULE:FREQ=DAILY",
    ]
    written = read(calendar(*events))
    assert [line.text for day in written.days for line in day.lines] == ["Louvre", "Orsay"]
    assert {name for _, name in written.unused} == {"Gym", "2027-02-01 Dentist"}


TEXT = "On 11 May, our first day, we are at the Louvre by ten (ref 4471), and later perhaps at Orsay."
LOUVRE = Entry(kind="stop", name="Louvre", quote="at the Louvre by ten", date="05-11", start="10:00", reference="4471")


def test_what_a_model_copied_from_the_text_is_kept():
    written = read(TEXT, transcript=Transcript(kind="plan", entries=(LOUVRE,)))
    (line,) = written.days[0].lines
    assert (str(written.days[0].date), line.text, line.start, line.reference) == ("2027-05-11", "Louvre", 600, "4471")
    assert not written.unused
    assert material_of(Upload(TEXT)).text == TEXT


@pytest.mark.parametrize(
    ("invention", "named"),
    [
        ({"name": "Eiffel Tower"}, "Eiffel Tower"),
        ({"name": "Orsay", "quote": "tickets for Orsay are in hand"}, "Orsay"),
        ({"start": "15:45"}, "Louvre 15:45"),
        ({"reference": "9999"}, "9999"),
    ],
)
def test_what_a_model_made_up_is_dropped_and_named(invention, named):
    written = read(TEXT, transcript=Transcript(kind="plan", entries=(LOUVRE, LOUVRE.model_copy(update=invention))))
    lines = written.days[0].lines
    assert written.unused == [("unfounded", named)]
    assert {line.text for line in lines} == {"Louvre"}
    assert {line.start for line in lines} | {line.reference for line in lines} <= {600, "4471", None}


def test_a_picture_goes_to_the_model_as_it_is_and_its_reading_is_called_unverified():
    picture = b"\x89PNG\r\n"
    assert material_of(Upload(picture)).mime_type == "image/png"
    assert read(picture, transcript=Transcript(kind="plan", entries=(LOUVRE,))).is_unverified
