import enum

KiB = 1024
MiB = 1024 * KiB


class Access(enum.Enum):
    PRIVATE = 1
    PUBLIC = 2
    FRIENDS_ONLY = 3


class Response:
    def __init__(self, status_code, body=None):
        self.status_code, self.body = status_code, body


class Client:
    def __init__(self):
        self.albums = []

    def create_album(self, title):
        self.albums.append({"id": len(self.albums), "access": Access.PRIVATE, "tags": [], "comments": True})
        return Response(201 if title else 400, self.albums[-1])

    def upload_photo(self, album_id, size):
        return Response(413 if size > 10 * MiB else 201)

    def share_album(self, album_id, access):
        self.albums[album_id]["access"] = access
        return Response(200, self.albums[album_id])

    def tag_album(self, album_id, tag):
        self.albums[album_id]["tags"].append(tag)
        return Response(200, self.albums[album_id])

    def allow_comments(self, album_id, enabled):
        self.albums[album_id]["comments"] = enabled
