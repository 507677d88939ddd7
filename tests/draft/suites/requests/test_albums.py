from photos import Access, KiB


def test_upload(client):
    # Create an album with the title "Rome"
    album_id = client.create_album("Rome").body["id"]
    # Upload a photo of 500 KiB
    response = client.upload_photo(album_id, 500 * KiB)
    # The response status is 201
    assert response.status_code == 201


def test_sharing(client):
    # Create an album with the title "Oslo"
    album_id = client.create_album("Oslo").body["id"]
    # Share the album as public
    response = client.share_album(album_id, Access.PUBLIC)
    # The access is public
    assert response.body["access"] is Access.PUBLIC


def test_tags(client):
    # Create an album with the title "Bern"
    album_id = client.create_album("Bern").body["id"]
    # Tag it "snow"
    client.tag_album(album_id, "snow")
    # Tag it "hills"
    response = client.tag_album(album_id, "hills")
    # The tags are "snow" and "hills"
    assert response.body["tags"] == ["snow", "hills"]
    # The tags include "snow"
    assert "snow" in response.body["tags"]
    # Turn comments on
    client.allow_comments(album_id, True)
