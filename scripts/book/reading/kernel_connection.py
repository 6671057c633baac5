"""What JupyterLab hears from the kernel. Named in jupyter_server_config.json."""

from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

from book import notebooks


class Connection(ZMQChannelsWebsocketConnection):
    def handle_outgoing_message(self, stream: str, outgoing_msg: list[Any]) -> None:
        _, (_, header, parent, _, content, *_) = self.session.feed_identities(outgoing_msg)
        unpack, kind = self.session.unpack, "kernel_info_reply"
        if unpack(header)["msg_type"] == kind:
            # JupyterLab copies this into the notebook, which counts as an edit if it differs.
            reply = unpack(content) | {"language_info": notebooks.LANGUAGE_INFO}
            outgoing_msg = self.session.serialize(self.session.msg(kind, reply, unpack(parent)))
        super().handle_outgoing_message(stream, outgoing_msg)
